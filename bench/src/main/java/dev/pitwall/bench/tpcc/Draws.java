package dev.pitwall.bench.tpcc;

import java.math.BigDecimal;
import java.util.List;
import java.util.random.RandomGenerator;

/** The random values of TPC-C. */
record Draws(RandomGenerator random, Sizes sizes) {
    private static final List<String> SYLLABLES =
            List.of("BAR", "OUGHT", "ABLE", "PRI", "PRES", "ESE", "ANTI", "CALLY", "ATION", "EING");

    /** The shifts of NURand. Those for names must differ by 65 to 119 between loading and running. */
    private static final int LOAD_NAME_SHIFT = 157;

    private static final int RUN_NAME_SHIFT = 223;
    private static final int CUSTOMER_SHIFT = 259;
    private static final int ITEM_SHIFT = 7911;

    /** Both ends are included. */
    int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    boolean percent(int chance) {
        return random.nextInt(100) < chance;
    }

    BigDecimal decimal(int least, int most, int scale) {
        return BigDecimal.valueOf(between(least, most), scale);
    }

    int district() {
        return between(1, Sizes.DISTRICTS);
    }

    int customer() {
        return skewed(1023, CUSTOMER_SHIFT, 1, sizes.customers());
    }

    int item() {
        return skewed(8191, ITEM_SHIFT, 1, sizes.items());
    }

    /** Another warehouse with this chance in a hundred, if there is another. */
    int warehouse(int home, int remoteChance) {
        return sizes.warehouses() > 1 && percent(remoteChance)
                ? (home + random.nextInt(sizes.warehouses() - 1)) % sizes.warehouses() + 1
                : home;
    }

    String nameToLoad(int customer) {
        return name(customer <= sizes.names() ? customer - 1 : skewed(255, LOAD_NAME_SHIFT, 0, sizes.names() - 1));
    }

    String nameToFind() {
        return name(skewed(255, RUN_NAME_SHIFT, 0, sizes.names() - 1));
    }

    String letters(int least, int most) {
        return characters('a', 'z', between(least, most));
    }

    String digits(int count) {
        return characters('0', '9', count);
    }

    /** The description of an item, a tenth of which are marked. */
    String description() {
        String text = letters(26, 50);
        int at = random.nextInt(text.length() - 8);
        return percent(10) ? text.substring(0, at) + "ORIGINAL" + text.substring(at + 8) : text;
    }

    private String characters(char first, char last, int count) {
        char[] text = new char[count];
        for (int i = 0; i < count; i++) {
            text[i] = (char) between(first, last);
        }
        return new String(text);
    }

    private static String name(int number) {
        return SYLLABLES.get(number / 100) + SYLLABLES.get(number / 10 % 10) + SYLLABLES.get(number % 10);
    }

    /** NURand. */
    private int skewed(int mask, int shift, int least, int most) {
        return ((between(0, mask) | between(least, most)) + shift) % (most - least + 1) + least;
    }
}
