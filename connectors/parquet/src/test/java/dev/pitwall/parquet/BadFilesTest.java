package dev.pitwall.parquet;

import static dev.pitwall.parquet.TestFile.column;
import static dev.pitwall.parquet.TestFile.hex;
import static dev.pitwall.parquet.TestFile.levels;
import static dev.pitwall.parquet.TestFile.plain;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.parquet.TestFile.Page;
import dev.pitwall.source.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.parquet.format.AesGcmV1;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.EncryptionAlgorithm;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
final class BadFilesTest {
    private static final byte[] MAGIC = "PAR1".getBytes(UTF_8);
    private static final int MUTATIONS_PER_FILE = Integer.getInteger("pitwall.seeds", 60);

    @TempDir
    Path folder;

    @Test
    void otherFilesAreRefused() throws IOException {
        assertRefused(write(new byte[0]), ErrorCode.INVALID_ARGUMENT, "is not a Parquet file");
        assertRefused(
                write("city,amount\nMonza,3\n".getBytes(UTF_8)), ErrorCode.INVALID_ARGUMENT, "is not a Parquet file");
    }

    @Test
    void aFileCutAnywhereIsRefused() throws IOException {
        byte[] whole = Files.readAllBytes(sample().write(folder));
        for (int length = MAGIC.length; length < whole.length; length++) {
            assertRefused(write(Arrays.copyOf(whole, length)), ErrorCode.DATA_LOSS, "cut short");
        }
    }

    @Test
    void whatIsUnsupportedIsRefusedByName() throws IOException {
        assertRefused(write("PARE........PARE".getBytes(UTF_8)), ErrorCode.UNIMPLEMENTED, "encryption");
        EncryptionAlgorithm cipher = EncryptionAlgorithm.AES_GCM_V1(new AesGcmV1());
        assertRefused(
                sample().footer(footer -> footer.setEncryption_algorithm(cipher))
                        .write(folder),
                ErrorCode.UNIMPLEMENTED,
                "encryption");
        assertRefused(
                sample().chunk(chunk -> chunk.setCodec(CompressionCodec.LZO)).write(folder),
                ErrorCode.UNIMPLEMENTED,
                "LZO");
    }

    @Test
    void claimedSizesAreNotAllocated() throws IOException {
        Page page = Page.optional(1);
        page.header().setUncompressed_page_size(2_000_000_000);
        assertRefused(
                TestFile.withPages(column(Type.INT32), page).write(folder), ErrorCode.DATA_LOSS, "impossible size");
        assertRefused(
                TestFile.withPages(
                                column(Type.INT32),
                                Page.dictionary(Integer.MAX_VALUE, plain(1)),
                                Page.of(1, Encoding.RLE_DICTIONARY, plain(levels(1), hex("010200"))))
                        .write(folder),
                ErrorCode.DATA_LOSS,
                "ends before its last value");
        byte[] hugeSchema = hex("150219fcffffffff07");
        assertRefused(write(plain(MAGIC, hugeSchema, hugeSchema.length, MAGIC)), ErrorCode.DATA_LOSS, "footer");
    }

    @Test
    void deepNestingDoesNotOverflowTheStack() throws IOException {
        SchemaElement group =
                new SchemaElement("g").setNum_children(1).setRepetition_type(FieldRepetitionType.OPTIONAL);
        List<SchemaElement> fields = new ArrayList<>(Collections.nCopies(50_000, group));
        fields.add(column(Type.INT32));
        assertRefused(new TestFile(1, fields).write(folder), ErrorCode.UNIMPLEMENTED, "100 levels");
        byte[] listsInLists = hex("f9" + "19".repeat(200_000));
        assertRefused(write(plain(MAGIC, listsInLists, listsInLists.length, MAGIC)), ErrorCode.DATA_LOSS, "footer");
    }

    @Test
    void largePagesCountAgainstTheBudget() {
        Table table = TestFile.of(column(Type.BYTE_ARRAY), "x".repeat(2 << 20)).open(folder);
        assertThatThrownBy(() -> Tables.rows(table, MemoryBudget.of(1 << 20)))
                .hasMessageContaining("more memory than the limit");
    }

    @Test
    void damageToOtherWritersFilesNeverCrashes() throws IOException {
        for (Path file : Tables.sharedFiles()) {
            if (Files.size(file) < 100_000) {
                mutate(file);
            }
        }
    }

    @Test
    void damageToAnyEncodingNeverCrashes() throws IOException {
        for (int seed = 0; seed < 40; seed++) {
            mutate(new RandomFile(seed, 100).file.write(folder));
        }
    }

    /** Without checksums, damage may read as other values. Any failure must be an error that names the file. */
    private void mutate(Path original) throws IOException {
        byte[] intact = Files.readAllBytes(original);
        int refusals = 0;
        for (int seed = 0; seed < MUTATIONS_PER_FILE; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            byte[] bytes = intact.clone();
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                int at = random.nextInt(bytes.length);
                switch (random.nextInt(3)) {
                    case 0 -> bytes[at] ^= (byte) (1 << random.nextInt(8));
                    case 1 -> bytes[at] = (byte) random.nextInt();
                    default -> Arrays.fill(bytes, at, Math.min(bytes.length, at + 4), (byte) -random.nextInt(2));
                }
            }
            Path file = write(bytes);
            try {
                Tables.rows(Tables.open(file), MemoryBudget.of(16 << 20));
            } catch (SqlException e) {
                assertThat(e.getMessage())
                        .as("%s, seed %d", original, seed)
                        .contains(file.getFileName().toString());
                refusals++;
            } catch (RuntimeException e) {
                throw new AssertionError(original + ", seed " + seed, e);
            }
            Files.delete(file);
        }
        assertThat(refusals).as("refusals of %s", original).isPositive();
    }

    private static TestFile sample() {
        return TestFile.of(column(Type.INT32), 1, null, 3);
    }

    private Path write(byte[] bytes) throws IOException {
        return Files.write(Files.createTempFile(folder, "bad", ".parquet"), bytes);
    }

    private static void assertRefused(Path file, ErrorCode code, String cause) {
        SqlException error = catchThrowableOfType(SqlException.class, () -> Tables.rows(Tables.open(file)));
        assertThat(error).hasMessageContaining(file.getFileName().toString()).hasMessageContaining(cause);
        assertThat(error.code()).isEqualTo(code);
    }
}
