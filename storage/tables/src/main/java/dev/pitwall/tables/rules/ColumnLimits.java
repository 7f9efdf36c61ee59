package dev.pitwall.tables.rules;

import dev.pitwall.core.error.Condition;
import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Layout;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.cast.TextCasts;
import dev.pitwall.functions.text.Substrings;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.store.time.TrueTime;
import dev.pitwall.tables.format.CommitTimestamps;
import org.jspecify.annotations.Nullable;

/** What a column's definition asks of each value, and while the column is being altered, its next definition too. */
final class ColumnLimits {
    private final TableSchema table;
    private final @Nullable Object[] row;
    private final int place;

    private ColumnLimits(TableSchema table, @Nullable Object[] row, int place) {
        this.table = table;
        this.row = row;
        this.place = place;
    }

    static void check(TableSchema table, @Nullable Object[] row, int place, TrueTime clock) {
        ColumnLimits limits = new ColumnLimits(table, row, place);
        ColumnSchema column = table.columns().get(place);
        limits.checkAgainst(column, clock);
        if (column.successor().isPresent()) {
            limits.checkAgainst(column.successor().get(), clock);
        }
    }

    private void checkAgainst(ColumnSchema column, TrueTime clock) {
        switch (row[place]) {
            case null -> {
                if (column.notNull()) {
                    throw refusal("must not be NULL").as(Condition.NULL_NOT_ALLOWED);
                }
            }
            case ByteSpan span -> checkBytes(column, column.type(), span);
            case ArrayValue array -> checkElements(column, array);
            case Timestamp time -> checkTime(column, time, clock);
            default -> {}
        }
    }

    private void checkElements(ColumnSchema column, ArrayValue array) {
        Type element = ((ArrayType) column.type()).element();
        for (int i = 0; element.layout() == Layout.BYTES && i < array.length(); i++) {
            if (array.get(i) instanceof ByteSpan span) {
                checkBytes(column, element, span);
            }
        }
    }

    /** @param type which differs from the value's own while a column goes from STRING to BYTES, or back */
    private void checkBytes(ColumnSchema column, Type type, ByteSpan value) {
        if (type == ScalarType.STRING && value instanceof Bytes bytes && !TextCasts.isUtf8(bytes)) {
            throw refusal("must be valid UTF-8");
        }
        int limit = column.maxLength().orElse(Integer.MAX_VALUE);
        long length = value.length() > limit && type == ScalarType.STRING
                ? Substrings.charLength(new Utf8(value.data(), value.start(), value.end()))
                : value.length();
        if (length > limit) {
            throw refusal("takes a length of at most " + limit + ", not " + length)
                    .as(Condition.VALUE_TOO_LONG);
        }
    }

    private void checkTime(ColumnSchema column, Timestamp time, TrueTime clock) {
        if (time.equals(CommitTimestamps.PENDING)) {
            if (!column.allowsCommitTimestamp()) {
                throw refusal("does not have the option allow_commit_timestamp");
            }
        } else if (column.allowsCommitTimestamp() && CommitTimestamps.toMicros(time) > clock.latest()) {
            // So a later commit timestamp is above every value in the column, and a key that holds one is new.
            throw refusal("allows commit timestamps, and so no time in the future");
        }
    }

    private SqlException refusal(String rule) {
        return new SqlException(
                        ErrorCode.FAILED_PRECONDITION, "The column " + RowText.column(table, place) + " " + rule)
                .because("It is in " + RowText.row(table, row) + ".");
    }
}
