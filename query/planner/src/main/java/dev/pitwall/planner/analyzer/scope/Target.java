package dev.pitwall.planner.analyzer.scope;

import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.typing.Widths;
import java.util.List;

/** What a name stands for. */
public sealed interface Target {
    Expression value();

    record Value(Expression value) implements Target {}

    /** The range variable of a table. As a value, it is a struct of the table's columns. */
    record Row(Namespace columns) implements Target {
        @Override
        public Expression value() {
            List<Member> members = columns.starred();
            return Widths.struct(Lists.map(members, Member::name), Lists.map(members, Member::value));
        }
    }
}
