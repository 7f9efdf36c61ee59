package dev.pitwall.jdbc.crash;

import java.util.SplittableRandom;

/** One transaction of the load. All of it follows from its client and number, so its effects can be worked out afresh. */
record Transfer(int client, long number, int source, int target, long amount, int memoLength) {
    static final int CLIENTS = 4;
    static final int ACCOUNTS = 200;

    /** Each transfer deletes the records of the one this far before it, so the tables stay small and quick to check. */
    static final int KEPT = 100;

    static Transfer of(int client, long number) {
        SplittableRandom random = new SplittableRandom(number * CLIENTS + client);
        int source = random.nextInt(ACCOUNTS);
        int target = (source + 1 + random.nextInt(ACCOUNTS - 1)) % ACCOUNTS;
        // The long memos bring on new log segments, flushes and compactions.
        return new Transfer(
                client, number, source, target, 1 + random.nextInt(1000), random.nextInt(20) == 0 ? 100_000 : 100);
    }
}
