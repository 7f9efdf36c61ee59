package dev.pitwall.sql;

import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.sql.tree.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the names of types mean. */
public final class TypeNames {
    private TypeNames() {}

    public static Type resolve(TypeName name) {
        return switch (name) {
            case TypeName.Simple simple -> resolveSimple(simple);
            case TypeName.ArrayOf array -> new ArrayType(resolve(array.element()));
            case TypeName.StructOf struct -> {
                List<Field> fields = new ArrayList<>();
                for (TypeName.Member member : struct.members()) {
                    fields.add(
                            new Field(member.name() == null ? "" : member.name().text(), resolve(member.type())));
                }
                yield new StructType(fields);
            }
        };
    }

    /** SQL for the type. Unlike its {@code toString}, this quotes the names of fields, and so can be parsed again. */
    public static String spell(Type type) {
        return switch (type) {
            case ScalarType scalar -> scalar.name();
            case ArrayType(Type element) -> "ARRAY<" + spell(element) + ">";
            case StructType(List<Field> fields) ->
                fields.stream()
                        .map(field -> (field.name().isEmpty() ? "" : Keywords.quoteIfNeeded(field.name()) + " ")
                                + spell(field.type()))
                        .collect(Collectors.joining(", ", "STRUCT<", ">"));
        };
    }

    static Optional<ScalarType> scalar(String upperCaseName) {
        String name = switch (upperCaseName) {
            case "BOOLEAN" -> "BOOL";
            case "DOUBLE" -> "FLOAT64";
            case "FLOAT" -> "FLOAT32";
            case "DECIMAL" -> "NUMERIC";
            case "BIGDECIMAL" -> "BIGNUMERIC";
            default -> upperCaseName;
        };
        for (ScalarType type : ScalarType.values()) {
            if (type.name().equals(name)) {
                return Optional.of(type);
            }
        }
        return Optional.empty();
    }

    static List<String> scalarNames() {
        return Stream.of(ScalarType.values()).map(ScalarType::name).toList();
    }

    private static Type resolveSimple(TypeName.Simple simple) {
        String name = simple.name().text().toUpperCase(Locale.ROOT);
        ScalarType type = scalar(name)
                .orElseThrow(() -> SqlException.invalid(
                                "Type not found: " + simple.name().text())
                        .at(simple.name().span())
                        .hint(counterpart(name).or(() -> Spelling.didYouMean(name, scalarNames()))));
        if (!simple.parameters().isEmpty()) {
            throw SqlException.unsupported("A type with a length or precision")
                    .at(simple.span())
                    .hint("Write " + type + " alone.");
        }
        return type;
    }

    private static Optional<String> counterpart(String foreignName) {
        if (foreignName.endsWith("SERIAL")) {
            return Optional.of("Write INT64 AUTO_INCREMENT.");
        }
        ScalarType type = switch (foreignName) {
            case "INT", "INTEGER", "BIGINT", "SMALLINT", "TINYINT", "LONG", "INT32", "UINT32", "UINT64" ->
                ScalarType.INT64;
            case "VARCHAR", "NVARCHAR", "CHAR", "TEXT" -> ScalarType.STRING;
            case "REAL", "FLOAT8" -> ScalarType.FLOAT64;
            case "NUMBER", "MONEY" -> ScalarType.NUMERIC;
            case "BLOB", "BYTEA", "BINARY", "VARBINARY" -> ScalarType.BYTES;
            case "TIMESTAMPTZ" -> ScalarType.TIMESTAMP;
            case "JSONB" -> ScalarType.JSON;
            default -> null;
        };
        return Optional.ofNullable(type).map(ours -> "Write " + ours + ".");
    }
}
