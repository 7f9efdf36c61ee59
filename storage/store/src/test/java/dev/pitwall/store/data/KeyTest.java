package dev.pitwall.store.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class KeyTest {
    @Test
    void keysSortByTheirUnsignedBytes() {
        Random random = new Random(1);
        for (int round = 0; round < 20_000; round++) {
            byte[] first = new byte[random.nextInt(30)];
            random.nextBytes(first);
            byte[] second = Arrays.copyOf(first, random.nextInt(30));
            for (int zeros = random.nextInt(4); zeros > 0 && zeros <= first.length; zeros--) {
                first[first.length - zeros] = 0; // They look like the padding of a shorter key.
            }
            if (second.length > 0 && random.nextBoolean()) {
                second[random.nextInt(second.length)] = (byte) random.nextInt();
            }
            assertThat(Integer.signum(new Key(first).compareTo(new Key(second))))
                    .isEqualTo(Integer.signum(Arrays.compareUnsigned(first, second)));
            assertThat(new KeyRange(new Key(first), new Key(second)).isSingleKey())
                    .isEqualTo(new Key(first).successor().equals(new Key(second)));
        }
    }
}
