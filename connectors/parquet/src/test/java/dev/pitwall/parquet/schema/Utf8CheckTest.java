package dev.pitwall.parquet.schema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;

final class Utf8CheckTest {
    private static final byte[] EDGES = HexFormat.of().parseHex("007f808f909fa0bfc0c1c2dfe0e1ecedeeeff0f1f3f4f5ff");

    @Test
    void agreesWithTheJdkAtEveryEdgeOfTheRules() {
        for (int number = 0; number < Math.powExact(EDGES.length, 4); number++) {
            byte[] bytes = new byte[4];
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = EDGES[number / Math.powExact(EDGES.length, i) % EDGES.length];
            }
            boolean survivesDecoding = Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes);
            assertThat(Utf8Check.isWellFormed(bytes, 0, bytes.length))
                    .as(() -> Arrays.toString(bytes))
                    .isEqualTo(survivesDecoding);
        }
    }
}
