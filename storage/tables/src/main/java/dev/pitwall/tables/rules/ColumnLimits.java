package dev.pitwall.tables.rules;

import dev.pitwall.core.error.Condition;
import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.text.Substrings;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.tables.format.CommitTimestamps;
import org.jspecify.annotations.Nullable;

/** What a column's definition asks of each value, beyond its type. */
final class ColumnLimits {
    private ColumnLimits() {}

    static void check(TableSchema table, @Nullable Object[] row, int place) {
        ColumnSchema column = table.columns().get(place);
        Object value = row[place];
        if (value == null) {
            if (column.notNull()) {
                throw refusal(table, row, place, "must not be NULL").as(Condition.NULL_NOT_ALLOWED);
            }
        } else if (column.maxLength().isPresent()) {
            int limit = column.maxLength().getAsInt();
            long length = lengthPast(limit, value);
            if (length > limit) {
                throw refusal(table, row, place, "takes a length of at most " + limit + ", not " + length)
                        .as(Condition.VALUE_TOO_LONG);
            }
        } else if (!column.allowsCommitTimestamp() && CommitTimestamps.PENDING.equals(value)) {
            throw refusal(table, row, place, "does not take the commit timestamp")
                    .hint("Give it OPTIONS (allow_commit_timestamp = true).");
        }
    }

    /** The length of the value or of its longest element, which is exact only if it is past the limit. */
    private static long lengthPast(int limit, @Nullable Object value) {
        return switch (value) {
            case Utf8 text when text.length() > limit -> Substrings.charLength(text);
            case ByteSpan bytes -> bytes.length();
            case ArrayValue array -> {
                long longest = 0;
                for (int i = 0; i < array.length(); i++) {
                    longest = Math.max(longest, lengthPast(limit, array.get(i)));
                }
                yield longest;
            }
            case null, default -> 0;
        };
    }

    private static SqlException refusal(TableSchema table, @Nullable Object[] row, int place, String rule) {
        return new SqlException(
                        ErrorCode.FAILED_PRECONDITION, "The column " + RowText.column(table, place) + " " + rule)
                .because("It is in " + RowText.row(table, row) + ".");
    }
}
