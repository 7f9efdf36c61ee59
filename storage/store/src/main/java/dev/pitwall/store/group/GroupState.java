package dev.pitwall.store.group;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pitwall.store.data.ByteReader;
import dev.pitwall.store.data.ByteWriter;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Row;
import dev.pitwall.store.data.Write;
import dev.pitwall.store.group.LogRecord.Collect;
import dev.pitwall.store.group.LogRecord.Commit;
import dev.pitwall.store.group.LogRecord.Decide;
import dev.pitwall.store.group.LogRecord.Erase;
import dev.pitwall.store.group.LogRecord.Fill;
import dev.pitwall.store.group.LogRecord.Forget;
import dev.pitwall.store.group.LogRecord.Prepare;
import dev.pitwall.store.group.LogRecord.Resolve;
import dev.pitwall.store.version.Changes;
import dev.pitwall.store.version.Versions;
import java.util.List;

/** The state machine of a group: what its log has made of the rows, and of transactions in two-phase commit. */
public final class GroupState {
    private final Versions versions;
    private final Key appliedNote;
    private final Key preparedNotes;
    private final Key decisionNotes;

    GroupState(int group, Versions versions) {
        this.versions = versions;
        appliedNote = name(group, "applied");
        preparedNotes = name(group, "prepared/");
        decisionNotes = name(group, "decided/");
    }

    /** The transactions that are prepared here and not yet resolved. */
    public List<Prepare> inDoubt() {
        return versions.noteNames(preparedNotes).stream().map(this::prepared).toList();
    }

    /** The commit timestamp of a transaction that this group coordinated, or {@link Resolve#ABORTED} if it has none. */
    public long decision(long transaction) {
        return versions.number(note(decisionNotes, transaction));
    }

    /** The transactions whose decision is still kept. */
    public List<Long> decided() {
        return versions.noteNames(decisionNotes).stream()
                .map(name -> ByteReader.longAt(name.bytes(), decisionNotes.length()))
                .toList();
    }

    long appliedIndex() {
        return versions.number(appliedNote);
    }

    /** The index goes in with the changes, so that after a crash each entry is applied exactly once. */
    void apply(long index, List<LogRecord> records) {
        versions.apply(changes -> {
            for (LogRecord record : records) {
                apply(record, changes);
            }
            changes.setNumber(appliedNote, index);
        });
    }

    private void apply(LogRecord record, Changes changes) {
        switch (record) {
            case Commit(long timestamp, List<Write> writes) -> changes.commit(timestamp, writes);
            case Prepare prepare ->
                changes.setNote(note(preparedNotes, prepare.transaction()), LogFormat.encode(prepare));
            case Decide(long transaction, long timestamp, List<Write> writes) -> {
                changes.commit(timestamp, writes);
                changes.setNumber(note(decisionNotes, transaction), timestamp);
            }
            case Resolve(long transaction, long timestamp) -> {
                Key name = note(preparedNotes, transaction);
                if (timestamp != Resolve.ABORTED) {
                    changes.commit(timestamp, prepared(name).writes());
                }
                changes.removeNote(name);
            }
            case Forget(long transaction) -> changes.removeNote(note(decisionNotes, transaction));
            case Fill(long timestamp, List<Row> rows) -> changes.fill(timestamp, rows);
            case Erase(long timestamp, List<KeyRange> ranges) ->
                ranges.forEach(range -> changes.erase(timestamp, range));
            case Collect(long horizon) -> changes.collect(horizon);
        }
    }

    private Prepare prepared(Key name) {
        return (Prepare) LogFormat.decode(requireNonNull(versions.note(name))).getFirst();
    }

    private static Key name(int group, String topic) {
        return new Key(("group/" + group + "/" + topic).getBytes(UTF_8));
    }

    private static Key note(Key prefix, long transaction) {
        return prefix.plus(new ByteWriter(Long.BYTES).writeLong(transaction).array());
    }
}
