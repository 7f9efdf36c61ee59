package dev.pitwall.tables.write;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.ByteSizes;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.text.Substrings;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.store.Transaction;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.rules.RowText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cloud Spanner's limits on one statement, or on the mutations of one commit. Only strict mode keeps to them. */
final class Quota {
    private static final long MAX_MUTATIONS = 80_000;
    private static final long MAX_COMMIT_BYTES = 100 << 20;
    private static final long MAX_KEY_BYTES = 8 << 10;
    private static final long MAX_CELL_BYTES = 10 << 20;
    private static final long MAX_STRING_CHARACTERS = 2_621_440;

    private final boolean strict;
    private long mutations;

    Quota(boolean strict) {
        this.strict = strict;
    }

    boolean isStrict() {
        return strict;
    }

    void countMutations(int count) {
        mutations += count;
        if (strict && mutations > MAX_MUTATIONS) {
            throw SqlException.invalid("The transaction has too many mutations")
                    .because(
                            "Cloud Spanner allows " + MAX_MUTATIONS + " in one statement or commit. Each column that is"
                                    + " written counts as one, as does each delete and each index entry.")
                    .hint("Make the change in several transactions, or as partitioned DML.");
        }
    }

    void checkCommitSize(Transaction rows) {
        if (strict && rows.bytesWritten() > MAX_COMMIT_BYTES) {
            throw SqlException.invalid("The transaction is too large")
                    .because("Cloud Spanner allows a commit of " + ByteSizes.format(MAX_COMMIT_BYTES) + ".");
        }
    }

    void checkKey(IndexLayout index, @Nullable Object[] row) {
        if (strict && sizeOf(index.keyValues(row)) > MAX_KEY_BYTES) {
            throw tooLarge("A key of " + index.name(), ByteSizes.format(MAX_KEY_BYTES));
        }
    }

    void checkCell(TableSchema table, int place, @Nullable Object value) {
        if (!strict) {
            return;
        }
        if (sizeOf(value) > MAX_CELL_BYTES) {
            throw tooLarge("A value of " + RowText.column(table, place), ByteSizes.format(MAX_CELL_BYTES));
        }
        if (value instanceof Utf8 text && Substrings.charLength(text) > MAX_STRING_CHARACTERS) {
            throw tooLarge("A value of " + RowText.column(table, place), MAX_STRING_CHARACTERS + " characters");
        }
    }

    private static long sizeOf(@Nullable Object value) {
        return switch (value) {
            case null -> 0;
            case ByteSpan span -> span.length();
            case ArrayValue array -> sizeOf(array.toList());
            case List<?> values -> values.stream().mapToLong(Quota::sizeOf).sum();
            case Boolean _ -> 1;
            case Float _, Date _ -> Float.BYTES;
            default -> Long.BYTES;
        };
    }

    private static SqlException tooLarge(String subject, String limit) {
        return new SqlException(ErrorCode.FAILED_PRECONDITION, subject + " is too large")
                .because("Cloud Spanner allows " + limit + ".");
    }
}
