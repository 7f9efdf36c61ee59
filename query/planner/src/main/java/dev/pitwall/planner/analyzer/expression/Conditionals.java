package dev.pitwall.planner.analyzer.expression;

import static dev.pitwall.core.type.ScalarType.BOOL;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Case;
import dev.pitwall.plan.expression.Expression.Coalesce;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.IfError;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.When;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.typing.Arguments;
import dev.pitwall.planner.analyzer.typing.Capability;
import dev.pitwall.planner.analyzer.typing.Coercion;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Expr;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** CASE, and the functions that evaluate only some of their arguments and so cannot be in the library. */
public final class Conditionals {
    private enum Form {
        COALESCE(1, Integer.MAX_VALUE, "(T, ...)"),
        IF(3, 3, "(BOOL, T, T)"),
        IFERROR(2, 2, "(T, T)"),
        IFNULL(2, 2, "(T, T)"),
        NULLIF(2, 2, "(T, T)"),
        NULLIFERROR(1, 1, "(T)");

        private final int fewest;
        private final int most;
        private final String signature;

        Form(int fewest, int most, String signature) {
            this.fewest = fewest;
            this.most = most;
            this.signature = signature;
        }
    }

    /** The names of those functions. */
    public static final List<String> NAMES =
            Arrays.stream(Form.values()).map(Form::name).toList();

    private Conditionals() {}

    static Expression call(ExpressionAnalyzer analyzer, String name, Arguments arguments, Span span) {
        Form form = Form.valueOf(name);
        List<Operand> operands = arguments.positional();
        if (operands.size() < form.fewest
                || operands.size() > form.most
                || !arguments.named().isEmpty()) {
            throw SqlException.invalid("No matching signature for function " + name + " with " + arguments)
                    .hint("It takes " + form.signature + ".");
        }
        Coercion coercion = analyzer.coercion();
        List<Expression> values =
                coercion.unify(form == Form.IF ? operands.subList(1, 3) : operands, "The arguments of " + name);
        Expression first = values.getFirst();
        return switch (form) {
            case COALESCE, IFNULL -> values.size() == 1 ? first : new Coalesce(values);
            case IF ->
                Case.of(coercion.require(operands.getFirst(), BOOL, "The condition of IF"), first, values.get(1));
            case IFERROR -> new IfError(first, values.get(1));
            case NULLIFERROR -> new IfError(first, Literal.nullOf(first.type()));
            case NULLIF -> {
                Capability.EQUALITY.require(first.type(), name, span);
                yield analyzer.analysis()
                        .reusing(
                                first,
                                value -> Case.of(
                                        new Compare(Relation.EQUAL, value, values.get(1)),
                                        Literal.nullOf(value.type()),
                                        value));
            }
        };
    }

    static Expression caseOf(ExpressionAnalyzer analyzer, Expr.Case syntax) {
        Coercion coercion = analyzer.coercion();
        List<Operand> tests = new ArrayList<>();
        List<Operand> results = new ArrayList<>();
        if (syntax.operand() != null) {
            tests.add(analyzer.analyze(syntax.operand()));
        }
        for (Expr.When when : syntax.whens()) {
            tests.add(analyzer.analyze(when.condition()));
            results.add(analyzer.analyze(when.result()));
        }
        results.add(
                syntax.otherwise() == null ? new Operand.Null(syntax.span()) : analyzer.analyze(syntax.otherwise()));
        List<Expression> values = coercion.unify(results, "The results of CASE");
        if (syntax.operand() == null) {
            return choice(Lists.map(tests, test -> coercion.require(test, BOOL, "A WHEN condition")), values);
        }
        List<Expression> compared = Predicates.comparable(coercion, tests, Capability.EQUALITY, "CASE", syntax.span());
        List<Expression> candidates = compared.subList(1, compared.size());
        return analyzer.analysis()
                .reusing(
                        compared.getFirst(),
                        value -> choice(
                                Lists.map(candidates, candidate -> new Compare(Relation.EQUAL, value, candidate)),
                                values));
    }

    /** There is one more result than conditions. */
    private static Expression choice(List<Expression> conditions, List<Expression> results) {
        return new Case(
                IntStream.range(0, conditions.size())
                        .mapToObj(i -> new When(conditions.get(i), results.get(i)))
                        .toList(),
                results.getLast());
    }
}
