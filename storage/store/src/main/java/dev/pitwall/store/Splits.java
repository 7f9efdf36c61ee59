package dev.pitwall.store;

import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Write;
import dev.pitwall.store.group.Group;
import dev.pitwall.store.lock.Lock;
import dev.pitwall.store.lock.Locker;
import dev.pitwall.store.split.Directory;
import dev.pitwall.store.split.Split;
import dev.pitwall.store.version.Sizes;
import java.util.List;
import java.util.function.Consumer;

/** Divides, merges and moves splits, each by a commit to the directory's rows. One change is made at a time. */
public final class Splits {
    private final Node node;

    Splits(Node node) {
        this.node = node;
    }

    public List<Split> all() {
        return node.directory().splits();
    }

    /** Starts a split at the key, in the group that holds it now. Traffic goes on. */
    public synchronized void divide(Key start) {
        change(Directory.startSplit(start, node.directory().splitOf(start).group()), _ -> {}, () -> {});
    }

    /** Gives the split that holds the key to another group. Transactions that use it end first, or are aborted. */
    public synchronized void move(Key key, int group) {
        Split split = node.directory().splitOf(key);
        Group from = node.groups().get(split.group());
        Group to = node.groups().get(group);
        Lock everything = new Lock(split.range(), Lock.EVERY_SPACE, ~0L, ~0L);
        change(
                Directory.startSplit(split.range().start(), group),
                locker -> {
                    from.locks().acquire(locker, everything);
                    to.locks().acquire(locker, everything);
                    node.space()
                            .checkpoint(); // So that recovery never replays the old log's writes over the new one's.
                },
                () -> to.timeline().raiseFloor(from.timeline().floor()));
    }

    /** For writes that take no locks, and so would not hold a move back. */
    synchronized void whileNoneMoves(Consumer<Directory> work) {
        work.accept(node.directory());
    }

    /** Divides each split that has outgrown the limit, and merges neighbours in one group that are far beneath it. */
    synchronized void balance() {
        long limitBytes = node.options().splitBytes();
        Sizes sizes = node.versions().sizes();
        for (Split split : all()) {
            if (sizes.bytes(split.range()) > limitBytes) {
                sizes.cut(split.range(), limitBytes * 3 / 4).stream().skip(1).forEach(part -> divide(part.start()));
            }
        }
        List<Split> splits = all();
        Split run = splits.getFirst();
        for (Split next : splits.subList(1, splits.size())) {
            KeyRange both = new KeyRange(run.range().start(), next.range().end());
            if (next.group() == run.group() && sizes.bytes(both) < limitBytes / 4) {
                change(Directory.joinToPrevious(next.range().start()), _ -> {}, () -> {});
                run = new Split(both, run.group());
            } else {
                run = next;
            }
        }
    }

    private void change(Write write, Consumer<Locker> before, Runnable onceSwitched) {
        Locker locker = new Locker(Long.MIN_VALUE); // The oldest, which nothing aborts.
        try {
            before.accept(locker);
            CommitListener listener = new CommitListener() {
                @Override
                public void publish(long timestamp) {
                    node.setDirectory(node.directory().after(List.of(write)));
                    onceSwitched.run();
                }
            };
            new Commit(node, locker, listener, false).run(List.of(new WriteBuffer.Entry(0, write)));
        } finally {
            locker.rollBack();
        }
    }
}
