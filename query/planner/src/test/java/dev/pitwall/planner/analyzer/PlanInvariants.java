package dev.pitwall.planner.analyzer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Case;
import dev.pitwall.plan.expression.Expression.Coalesce;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.IfError;
import dev.pitwall.plan.expression.Expression.InList;
import dev.pitwall.plan.expression.Expression.InSubquery;
import dev.pitwall.plan.expression.Expression.Let;
import dev.pitwall.plan.expression.Expression.NotDistinct;
import dev.pitwall.plan.expression.Expression.Subquery;
import dev.pitwall.plan.expression.Expression.When;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks what the optimizer relies on in every plan that the analyzer makes. */
final class PlanInvariants {
    private final Set<Column> produced = new HashSet<>();

    private PlanInvariants() {}

    static void check(LogicalQuery query) {
        PlanInvariants invariants = new PlanInvariants();
        for (Plan plan : Lists.concat(query.shared().values(), List.of(query.root()))) {
            assertThat(Plans.freeColumns(plan))
                    .as("columns that nothing produces")
                    .isEmpty();
            invariants.check(plan);
        }
    }

    private void check(Plan root) {
        Plans.forEach(root, node -> {
            Set<Column> inputs = new HashSet<>();
            Plans.inputs(node).forEach(input -> inputs.addAll(input.outputs()));
            assertThat(node.outputs()).doesNotHaveDuplicates();
            Lists.filter(node.outputs(), column -> !inputs.contains(column)).forEach(this::produce);
            switch (node) {
                case Plan.Project project ->
                    project.assignments().forEach(each -> oneType(List.of(each.column(), each.value())));
                case Plan.Filter _, Plan.Join _, Plan.DependentJoin _ -> {}
                default ->
                    assertThat(inputs.containsAll(Plans.readColumns(node)))
                            .as("reads only its inputs")
                            .isTrue();
            }
            Plans.expressions(node).forEach(this::check);
        });
    }

    private void check(Expression expression) {
        List<Expression> children = Expressions.children(expression);
        children.forEach(this::check);
        switch (expression) {
            case Let let -> produce(let.variable());
            case Compare _, NotDistinct _, InList _, Coalesce _, IfError _ -> oneType(children);
            case Case choice -> oneType(Lists.concat(Lists.map(choice.branches(), When::result), List.of(choice)));
            case InSubquery in -> oneType(Lists.concat(in.plan().outputs(), children));
            default -> {}
        }
        if (expression instanceof Subquery subquery) {
            check(subquery.plan());
        }
    }

    private void produce(Column column) {
        assertThat(produced.add(column)).as("%s is produced once", column).isTrue();
    }

    private static void oneType(List<Expression> expressions) {
        assertThat(expressions.stream().map(Expression::type).distinct()).hasSize(1);
    }
}
