package dev.pitwall.store.lock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class GrantsTest {
    private record Held(Locker holder, Lock lock) {}

    @Test
    void itFindsTheSameConflictsAsAList() {
        Random random = new Random(1);
        List<Locker> lockers = LongStream.range(0, 6).mapToObj(Locker::new).toList();
        Grants grants = new Grants();
        List<Held> all = new ArrayList<>();
        for (int step = 0; step < 20_000; step++) {
            Locker locker = lockers.get(random.nextInt(lockers.size()));
            int start = random.nextInt(30);
            KeyRange range = random.nextBoolean()
                    ? KeyRange.of(Key.of(start))
                    : new KeyRange(Key.of(start), Key.of(start + 1 + random.nextInt(8)));
            Lock lock = new Lock(range, random.nextInt(2), random.nextInt(4), random.nextInt(4));
            assertThat(grants.conflicts(locker, lock))
                    .isEqualTo(all.stream()
                            .filter(held -> held.lock().range().overlaps(range)
                                    && held.lock().conflictsWith(lock))
                            .map(Held::holder)
                            .filter(holder -> !holder.equals(locker))
                            .collect(Collectors.toSet()));
            if (random.nextInt(4) == 0) {
                grants.removeAll(locker);
                all.removeIf(held -> held.holder().equals(locker));
            } else if (grants.conflicts(locker, lock).isEmpty()) {
                grants.add(locker, lock);
                all.add(new Held(locker, lock));
            }
        }
    }

    @Test
    void theOverlappingRangesOfOneHolderMerge() {
        Grants grants = new Grants();
        Locker other = new Locker(0);
        Locker pager = new Locker(1);
        grants.add(other, new Lock(KeyRange.of(Key.of(1)), 0, 1, 0));
        for (int page = 1; page < 200; page++) {
            grants.add(pager, new Lock(new KeyRange(Key.of(page), Key.MAX), 0, 1, 0));
        }
        assertThat(grants.size()).isEqualTo(2);
        grants.removeAll(pager);
        assertThat(grants.size()).isEqualTo(1);
    }
}
