package dev.pitwall.store.lock;

import static java.util.Objects.requireNonNull;

import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The locks that are held, by key. For those on ranges, the keys are cut into stretches, throughout each of which the same
 * is held. One holder's overlapping locks merge, so the work does not grow with their number. Most locks are on one key,
 * and are listed apart because they need no cutting. For one thread at a time.
 */
final class Grants {
    private static final Grant[] NONE = {};

    /** Each stretch starts at its key and ends at the next. No two neighbours are alike. */
    private final TreeMap<Key, Grant[]> stretches = new TreeMap<>(Map.of(Key.MIN, NONE));

    private final TreeMap<Key, Grant[]> singleKeys = new TreeMap<>();
    private final Map<Locker, Map<Target, Lock>> byHolder = new HashMap<>();

    private record Target(KeyRange range, int space) {
        Target(Lock lock) {
            this(lock.range(), lock.space());
        }
    }

    /** All that one holder has in one space, at a key or throughout a stretch. Its lock's range is always ALL. */
    private record Grant(Locker holder, Lock lock) {
        boolean isOf(Locker locker, int space) {
            return holder == locker && lock.space() == space;
        }
    }

    /** Whether the locker has already been given as much on the very same range. */
    boolean has(Locker locker, Lock lock) {
        Lock held = byHolder.getOrDefault(locker, Map.of()).get(new Target(lock));
        return held != null && held.covers(lock);
    }

    /** The others who hold locks that conflict with this one. */
    Set<Locker> conflicts(Locker locker, Lock lock) {
        KeyRange range = lock.range();
        Grant[] stretch = requireNonNull(stretches.floorEntry(range.start())).getValue();
        if (range.isSingleKey()) {
            Set<Locker> holders = withConflicts(Set.of(), stretch, locker, lock);
            return withConflicts(holders, singleKeys.getOrDefault(range.start(), NONE), locker, lock);
        }
        Set<Locker> holders = Set.of();
        Key start = range.start();
        for (Map.Entry<Key, Grant[]> next :
                stretches.subMap(start, false, range.end(), false).entrySet()) {
            holders = withConflictsIn(stretch, holders, locker, lock.within(new KeyRange(start, next.getKey())));
            start = next.getKey();
            stretch = next.getValue();
        }
        return withConflictsIn(stretch, holders, locker, lock.within(new KeyRange(start, range.end())));
    }

    /** The lock must have no conflicts. */
    void add(Locker locker, Lock lock) {
        Map<Target, Lock> held = byHolder.computeIfAbsent(locker, _ -> new HashMap<>());
        int before = held.size();
        held.merge(new Target(lock), lock, Lock::plus);
        if (held.size() > before) {
            locker.countLock();
        }
        change(lock.range(), grants -> with(grants, locker, lock));
    }

    void removeAll(Locker locker) {
        Map<Target, Lock> held = byHolder.remove(locker);
        if (byHolder.isEmpty()) {
            singleKeys.clear();
            stretches.clear();
            stretches.put(Key.MIN, NONE);
        } else if (held != null) {
            held.keySet().forEach(target -> change(target.range(), grants -> without(grants, locker)));
        }
    }

    /** How many grants are kept, over all keys and stretches. */
    int size() {
        return Stream.concat(stretches.values().stream(), singleKeys.values().stream())
                .mapToInt(grants -> grants.length)
                .sum();
    }

    private void change(KeyRange range, UnaryOperator<Grant[]> edit) {
        if (range.isSingleKey()) {
            singleKeys.compute(range.start(), (_, grants) -> {
                Grant[] edited = edit.apply(grants == null ? NONE : grants);
                return edited.length == 0 ? null : edited;
            });
            return;
        }
        cutAt(range.end());
        cutAt(range.start());
        Map.Entry<Key, Grant[]> before = stretches.lowerEntry(range.start());
        Grant[] previous = before == null ? null : before.getValue();
        var each = stretches
                .subMap(range.start(), true, range.end(), true)
                .entrySet()
                .iterator();
        while (each.hasNext()) {
            Map.Entry<Key, Grant[]> stretch = each.next();
            Grant[] edited = each.hasNext() ? edit.apply(stretch.getValue()) : stretch.getValue();
            if (Arrays.equals(edited, previous)) {
                each.remove();
            } else {
                stretch.setValue(edited);
                previous = edited;
            }
        }
    }

    private void cutAt(Key key) {
        stretches.put(key, requireNonNull(stretches.floorEntry(key)).getValue());
    }

    /** For a lock that lies within one stretch. Nothing can conflict with it if the locker has as much there. */
    private Set<Locker> withConflictsIn(Grant[] stretch, Set<Locker> known, Locker locker, Lock lock) {
        for (Grant grant : stretch) {
            if (grant.isOf(locker, lock.space()) && grant.lock.covers(lock)) {
                return known;
            }
        }
        Set<Locker> holders = withConflicts(known, stretch, locker, lock);
        for (Grant[] onKey :
                singleKeys.subMap(lock.range().start(), lock.range().end()).values()) {
            holders = withConflicts(holders, onKey, locker, lock);
        }
        return holders;
    }

    /** An empty set is never added to, so that a lock with no conflict allocates none. */
    private static Set<Locker> withConflicts(Set<Locker> known, Grant[] grants, Locker locker, Lock lock) {
        Set<Locker> holders = known;
        for (Grant grant : grants) {
            if (grant.holder != locker && grant.lock.conflictsWith(lock)) {
                holders = holders.isEmpty() ? new LinkedHashSet<>() : holders;
                holders.add(grant.holder);
            }
        }
        return holders;
    }

    private static Grant[] with(Grant[] grants, Locker locker, Lock lock) {
        int place = 0;
        while (place < grants.length && !grants[place].isOf(locker, lock.space())) {
            place++;
        }
        Grant[] more = Arrays.copyOf(grants, Math.max(grants.length, place + 1));
        more[place] =
                new Grant(locker, place < grants.length ? grants[place].lock.plus(lock) : lock.within(KeyRange.ALL));
        return more;
    }

    private static Grant[] without(Grant[] grants, Locker locker) {
        Grant[] rest = new Grant[grants.length];
        int count = 0;
        for (Grant grant : grants) {
            if (grant.holder != locker) {
                rest[count++] = grant;
            }
        }
        return count == 0 ? NONE : Arrays.copyOf(rest, count);
    }
}
