package dev.pitwall.store.version;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.store.data.ByteReader;
import dev.pitwall.store.data.ByteWriter;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The ranges that were erased ahead of the horizon. A read that would miss their rows fails instead. */
final class Gaps {
    private static final Key NOTES = new Key("gap/".getBytes(UTF_8));

    private final List<Gap> gaps = new CopyOnWriteArrayList<>();

    private record Gap(KeyRange range, long until) {
        /** The note's name says all, so that gaps which start alike do not share one. */
        Key name() {
            return NOTES.plus(new ByteWriter(64)
                    .writeCounted(range.start().bytes())
                    .writeCounted(range.end().bytes())
                    .writeVarint(until)
                    .toArray());
        }
    }

    void load(Versions versions) {
        for (Key name : versions.noteNames(NOTES)) {
            ByteReader in = new ByteReader(name.bytes(), NOTES.length());
            gaps.add(new Gap(new KeyRange(new Key(in.readCounted()), new Key(in.readCounted())), in.readVarint()));
        }
    }

    void add(KeyRange range, long until, Changes changes) {
        Gap gap = new Gap(range, until);
        gaps.add(gap);
        changes.setNote(gap.name(), new byte[0]);
    }

    /** The horizon must already be there, since from now on it is what refuses these reads. */
    void forgetThrough(long horizon, Changes changes) {
        List<Gap> behind = gaps.stream().filter(gap -> gap.until() <= horizon).toList();
        behind.forEach(gap -> changes.removeNote(gap.name()));
        gaps.removeAll(behind);
    }

    boolean isEmpty() {
        return gaps.isEmpty();
    }

    void check(KeyRange range, long timestamp) {
        for (Gap gap : gaps) {
            if (timestamp < gap.until() && gap.range().overlaps(range)) {
                throw new SqlException(ErrorCode.FAILED_PRECONDITION, "The rows at this read timestamp are gone")
                        .because("They have since been dropped, and were erased early because the disk was full.");
            }
        }
    }
}
