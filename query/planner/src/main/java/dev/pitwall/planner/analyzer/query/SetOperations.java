package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.expression.Hints;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.typing.Capability;
import dev.pitwall.planner.analyzer.typing.Supertypes;
import dev.pitwall.sql.tree.SetOperation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Gives the inputs of UNION, INTERSECT and EXCEPT one type for each column. {@link SetPlans} does the rest. */
final class SetOperations {
    private SetOperations() {}

    record Input(Rowset rows, Span span) {}

    static Rowset analyze(QueryAnalyzer queries, SetOperation syntax, Scope outer) {
        Optional<RecursiveTable> table = queries.withTables().definedBy(syntax);
        return table.isPresent()
                ? table.get().analyze(queries, syntax, outer)
                : combine(queries, syntax, inputsOf(queries, syntax, outer));
    }

    static List<Input> inputsOf(QueryAnalyzer queries, SetOperation syntax, Scope outer) {
        return Lists.map(syntax.inputs(), body -> new Input(queries.analyzeBody(body, outer), body.span()));
    }

    /** Applies the operator of {@code syntax} to inputs that are already analyzed. */
    static Rowset combine(QueryAnalyzer queries, SetOperation syntax, List<Input> analyzed) {
        String operator = syntax.operator() + (syntax.distinct() ? " DISTINCT" : " ALL");
        Hints.refuse(syntax.hints(), operator);
        List<Rowset> inputs = syntax.byName() == null
                ? byPosition(analyzed, operator)
                : new NameMatching(syntax.byName(), operator, analyzed).aligned(queries.columns());
        Rowset first = inputs.getFirst();
        List<Type> types = new ArrayList<>();
        for (Rowset.Output output : first.outputs()) {
            int index = types.size();
            types.add(Supertypes.require(
                    Lists.map(inputs, input -> input.outputs().get(index).operand()),
                    "The values in column " + (syntax.byName() == null ? Integer.toString(index + 1) : output.name())
                            + " of " + operator));
            if (syntax.distinct() || syntax.operator() != SetOperation.Operator.UNION) {
                Capability.GROUPING.require(
                        types.getLast(), operator, output.operand().span());
            }
        }
        Plan plan = new SetPlans(queries.columns())
                .combine(
                        syntax.operator(),
                        syntax.distinct(),
                        Lists.map(inputs, input -> coerced(queries, input, types)));
        List<Rowset.Output> outputs = new ArrayList<>();
        for (Column column : plan.outputs()) {
            Rowset.Output original = first.outputs().get(outputs.size());
            outputs.add(new Rowset.Output(
                    original.name(), column, original.operand().span()));
        }
        return new Rowset(plan, outputs, first.valueTable(), List.of());
    }

    private static List<Rowset> byPosition(List<Input> inputs, String operator) {
        int expected = inputs.getFirst().rows().outputs().size();
        for (Input input : inputs) {
            int width = input.rows().outputs().size();
            if (width != expected) {
                throw SqlException.invalid("The queries in " + operator + " have different numbers of columns")
                        .at(input.span())
                        .because("The first has " + expected + ", and this one has " + width + ".");
            }
        }
        return Lists.map(inputs, Input::rows);
    }

    /** A plan with exactly the input's columns, in these types. */
    private static Plan coerced(QueryAnalyzer queries, Rowset input, List<Type> types) {
        List<Assignment> assignments = new ArrayList<>();
        for (Rowset.Output output : input.outputs()) {
            Type type = types.get(assignments.size());
            assignments.add(
                    output.column().type().equals(type)
                            ? Assignment.identity(output.column())
                            : new Assignment(
                                    queries.columns().create(output.column().name(), type),
                                    queries.analysis().coercion().coerce(output.operand(), type)));
        }
        return assignments.stream().allMatch(Assignment::isIdentity)
                ? input.exactPlan()
                : new Plan.Project(input.plan(), assignments);
    }
}
