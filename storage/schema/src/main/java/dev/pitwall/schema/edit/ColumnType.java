package dev.pitwall.schema.edit;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.planner.analyzer.query.Shapes;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.sql.TypeNames;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.TypeName;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;

/**
 * A column's type as it is declared.
 *
 * @param maxLength empty for MAX
 */
record ColumnType(Type type, OptionalInt maxLength) {
    private static final int MAX_STRING_CHARACTERS = 2_621_440;
    private static final int MAX_BYTES = 10_485_760;
    private static final Set<String> SPANNER_TYPES = Set.of(
            "BOOL", "INT64", "FLOAT32", "FLOAT64", "NUMERIC", "STRING", "BYTES", "JSON", "DATE", "TIMESTAMP", "UUID");

    static ColumnType of(ColumnSchema column) {
        return new ColumnType(column.type(), column.maxLength());
    }

    static ColumnType resolve(Draft draft, TypeName syntax) {
        return switch (syntax) {
            case TypeName.Simple simple -> scalar(draft, simple);
            case TypeName.ArrayOf(TypeName.Simple element, Span _) -> {
                ColumnType each = scalar(draft, element);
                yield new ColumnType(new ArrayType(each.type), each.maxLength);
            }
            case TypeName.ArrayOf _, TypeName.StructOf _ -> {
                Type type = TypeNames.resolve(syntax);
                Shapes.checkDepth(type, syntax.span());
                draft.allowUnlessStrict("A column of type " + type, syntax.span());
                yield new ColumnType(type, OptionalInt.empty());
            }
        };
    }

    /** Whether values have an order that keys can keep. */
    static boolean canBeKey(Draft draft, Type type) {
        return type instanceof ScalarType
                && type != ScalarType.JSON
                && type != ScalarType.INTERVAL
                && !(draft.strict() && type == ScalarType.FLOAT32);
    }

    /** Whether stored values can be read as the other type. STRING and BYTES are stored alike. */
    static boolean canBecome(Type from, Type to) {
        if (from instanceof ArrayType(ScalarType element) && to instanceof ArrayType(ScalarType other)) {
            return canBecome(element, other);
        }
        return from.equals(to) || (hasLength(from) && hasLength(to));
    }

    private static boolean hasLength(Type type) {
        return type == ScalarType.STRING || type == ScalarType.BYTES;
    }

    private static ColumnType scalar(Draft draft, TypeName.Simple syntax) {
        String name = syntax.name().text().toUpperCase(Locale.ROOT);
        if (name.equals("TOKENLIST")) {
            throw SqlException.unsupported("The type TOKENLIST").at(syntax.span());
        }
        Type type = TypeNames.resolve(new TypeName.Simple(syntax.name(), List.of(), syntax.span()));
        if (!SPANNER_TYPES.contains(name)) {
            draft.allowUnlessStrict("A column of type " + name, syntax.span());
        }
        if (!hasLength(type)) {
            return new ColumnType(TypeNames.resolve(syntax), OptionalInt.empty());
        }
        if (syntax.parameters().isEmpty()) {
            draft.allowUnlessStrict(type + " without a length, such as " + type + "(MAX),", syntax.span());
            return new ColumnType(type, OptionalInt.empty());
        }
        return new ColumnType(type, length(type, syntax));
    }

    private static OptionalInt length(Type type, TypeName.Simple syntax) {
        int limit = type == ScalarType.STRING ? MAX_STRING_CHARACTERS : MAX_BYTES;
        Expr only = syntax.parameters().size() == 1 ? syntax.parameters().getFirst() : null;
        if (only instanceof Expr.Path(Name name) && name.text().equalsIgnoreCase("MAX")) {
            return OptionalInt.empty();
        }
        if (only instanceof Expr.IntLiteral(long length, Span _) && length >= 1 && length <= limit) {
            return OptionalInt.of((int) length);
        }
        throw SqlException.invalid("The length of " + type + " must be MAX or from 1 to " + limit)
                .at(syntax.span());
    }
}
