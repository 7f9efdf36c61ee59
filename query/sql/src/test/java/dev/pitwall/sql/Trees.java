package dev.pitwall.sql;

import dev.pitwall.core.error.Span;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.FromItem;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.OrderItem;
import dev.pitwall.sql.tree.Query;
import dev.pitwall.sql.tree.Select;
import dev.pitwall.sql.tree.Statement;
import dev.pitwall.sql.tree.TypeName;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes a tree on one line, without its spans and whatever is absent, for tests to compare. */
final class Trees {
    private static final Set<Object> ABSENT = Set.of(
            false,
            List.of(),
            Expr.Modifiers.NONE,
            Expr.NullHandling.UNSPECIFIED,
            OrderItem.Nulls.UNSPECIFIED,
            Select.Shape.COLUMNS);

    private Trees() {}

    static String show(Object node) {
        return switch (node) {
            case Identifier name -> name.text();
            case Name name -> name.text();
            case Expr.Path path -> path.name().text();
            case Expr.IntLiteral number -> Long.toString(number.value());
            case Expr.StringLiteral string -> "'" + string.value() + "'";
            case Expr.Binary binary ->
                "(" + show(binary.left()) + " " + binary.operator().symbol() + " " + show(binary.right()) + ")";
            case List<?> list -> list.stream().map(Trees::show).collect(Collectors.joining(", ", "[", "]"));
            case Record record -> showRecord(record);
            default -> node.toString();
        };
    }

    /** The components that say something: a flag by its name, and the rest by value. */
    private static String showRecord(Record record) {
        List<String> parts = new ArrayList<>();
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            Object value = valueOf(record, component);
            if (value != null && !(value instanceof Span) && !ABSENT.contains(value)) {
                parts.add(value.equals(true) ? component.getName() : show(value));
            }
        }
        boolean wrapper = record instanceof Query
                || record instanceof Select.Aliased
                || record instanceof Statement.QueryStatement
                || record instanceof FromItem.Named
                || record instanceof TypeName.Simple;
        return wrapper && parts.size() == 1
                ? parts.getFirst()
                : record.getClass().getSimpleName() + "(" + String.join(" ", parts) + ")";
    }

    private static Object valueOf(Record record, RecordComponent component) {
        try {
            return component.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }
}
