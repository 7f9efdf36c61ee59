package dev.pitwall.schema.edit;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.IndexSchema;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.schema.model.SequenceSchema;
import dev.pitwall.schema.model.TableSchema;
import java.util.Collection;

/** The errors of DDL, with the codes that Spanner gives them. */
final class Refusals {
    private Refusals() {}

    /** For a statement that is well formed, but would leave a schema that is not. */
    static SqlException refusal(String message) {
        return new SqlException(ErrorCode.FAILED_PRECONDITION, message);
    }

    static SqlException notFound(String noun, String name, Span span, Collection<String> known) {
        return new SqlException(ErrorCode.NOT_FOUND, noun + " not found: " + name)
                .at(span)
                .hint(Spelling.didYouMean(name, known));
    }

    /** For a change that makes stored SQL fail. The failure's own position is in that other text. */
    static SqlException breaking(String dependent, SqlException failure) {
        return new SqlException(ErrorCode.FAILED_PRECONDITION, "The change would break " + dependent, failure)
                .because(failure.getMessage() + ".");
    }

    static void checkLimit(int count, int limit, String holder, String things) {
        if (count > limit) {
            throw refusal(holder + " would have " + count + " " + things + ", and the limit is " + limit);
        }
    }

    /** As a message calls it, in lower case. */
    static String describe(SchemaObject object) {
        String noun = switch (object) {
            case TableSchema _ -> "table";
            case IndexSchema _ -> "index";
            case SequenceSchema _ -> "sequence";
            case SchemaObject.View _ -> "view";
            case SchemaObject.Function _ -> "function";
            case SchemaObject.Namespace _ -> "schema";
            case SchemaObject.DatabaseOptions _ -> "options";
        };
        return noun + " " + object.name();
    }

    static String describe(TableSchema table, ColumnSchema column) {
        return table.name() + "." + column.name();
    }
}
