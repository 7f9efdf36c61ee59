package dev.pitwall.bench.tpcc;

/** @param customers in each district, which starts with as many orders */
record Sizes(int warehouses, int customers, int items) {
    static final int DISTRICTS = 10;

    static Sizes of(double scale) {
        double share = Math.min(scale, 1);
        return new Sizes((int) Math.ceil(scale), (int) (3000 * share), (int) (100_000 * share));
    }

    /** How many last names there are. Each district has them all. */
    int names() {
        return customers / 3;
    }

    /** The orders after this one start undelivered. */
    int deliveredOrders() {
        return customers * 7 / 10;
    }
}
