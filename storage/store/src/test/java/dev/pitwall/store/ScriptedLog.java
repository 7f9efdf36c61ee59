package dev.pitwall.store;

import dev.pitwall.store.disk.Log;
import java.io.IOException;

/** A real log, with a script that runs before and after each append. */
record ScriptedLog(Log log, Hook before, Hook after) implements Log {
    interface Hook {
        Hook NONE = () -> {};

        void run() throws IOException;
    }

    static StoreOptions options(Hook before, Hook after) {
        return StoreOptions.DEFAULT.withLogs(log -> new ScriptedLog(log, before, after));
    }

    @Override
    public void recover(long applied, Replayer replayer) {
        log.recover(applied, replayer);
    }

    @Override
    public void reread(long after, long through, Replayer replayer) {
        log.reread(after, through, replayer);
    }

    @Override
    public long append(byte[] entry) throws IOException {
        before.run();
        long index = log.append(entry);
        after.run();
        return index;
    }

    @Override
    public void retract() throws IOException {
        log.retract();
    }

    @Override
    public void discardThrough(long index) throws IOException {
        log.discardThrough(index);
    }

    @Override
    public void close() throws IOException {
        log.close();
    }
}
