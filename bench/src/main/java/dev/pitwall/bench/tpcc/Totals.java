package dev.pitwall.bench.tpcc;

import java.util.concurrent.atomic.LongAdder;

/** What the clients have been told is committed. */
record Totals(LongAdder orders, LongAdder lines, LongAdder payments, LongAdder deliveries) {
    Totals() {
        this(new LongAdder(), new LongAdder(), new LongAdder(), new LongAdder());
    }
}
