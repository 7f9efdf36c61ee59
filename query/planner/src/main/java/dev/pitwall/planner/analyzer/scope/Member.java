package dev.pitwall.planner.analyzer.scope;

import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.StructType;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.GetField;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column, or a field of a value table's struct, as a FROM clause offers it.
 *
 * @param name empty if it has none
 * @param value a column or a field of one, and so fit to be used many times
 * @param pseudo whether {@code *} leaves it out
 * @param whole the value table's value, if this is that value or a field of it
 * @param needsQualifier whether an expression must name its table too
 */
public record Member(
        String name,
        Expression value,
        boolean pseudo,
        @Nullable Member whole,
        boolean needsQualifier) {
    public Member(String name, Expression value, boolean pseudo) {
        this(name, value, pseudo, null, false);
    }

    public Member(String name, Expression value) {
        this(name, value, false);
    }

    public boolean isFieldOfValue() {
        return whole != null && !whole.value().equals(value);
    }

    public static List<Member> fieldsOf(Expression struct) {
        List<Member> members = new ArrayList<>();
        for (Field field : ((StructType) struct.type()).fields()) {
            members.add(new Member(field.name(), new GetField(struct, members.size())));
        }
        return members;
    }
}
