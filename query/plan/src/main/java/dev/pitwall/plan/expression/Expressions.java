package dev.pitwall.plan.expression;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.functions.Environment;
import dev.pitwall.functions.ScalarFunction.Parameter;
import dev.pitwall.functions.ScalarFunction.Stability;
import dev.pitwall.plan.expression.Expression.And;
import dev.pitwall.plan.expression.Expression.Call;
import dev.pitwall.plan.expression.Expression.Case;
import dev.pitwall.plan.expression.Expression.Coalesce;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.Constant;
import dev.pitwall.plan.expression.Expression.Exists;
import dev.pitwall.plan.expression.Expression.GetField;
import dev.pitwall.plan.expression.Expression.IfError;
import dev.pitwall.plan.expression.Expression.InList;
import dev.pitwall.plan.expression.Expression.InSubquery;
import dev.pitwall.plan.expression.Expression.IsNull;
import dev.pitwall.plan.expression.Expression.Late;
import dev.pitwall.plan.expression.Expression.Let;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.MakeArray;
import dev.pitwall.plan.expression.Expression.MakeStruct;
import dev.pitwall.plan.expression.Expression.Not;
import dev.pitwall.plan.expression.Expression.NotDistinct;
import dev.pitwall.plan.expression.Expression.Or;
import dev.pitwall.plan.expression.Expression.ScalarSubquery;
import dev.pitwall.plan.expression.Expression.Subquery;
import dev.pitwall.plan.expression.Expression.When;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.plan.node.Renaming;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Walks, questions and rewrites that apply to any expression. */
public final class Expressions {
    private Expressions() {}

    /** The direct operands. A subquery's plan is not among them. */
    public static List<Expression> children(Expression expression) {
        return switch (expression) {
            case Column _, Constant _, ScalarSubquery _, Exists _ -> List.of();
            case Call call -> call.arguments();
            case Compare compare -> List.of(compare.left(), compare.right());
            case NotDistinct(var left, var right) -> List.of(left, right);
            case InList(var value, var candidates) -> Lists.concat(List.of(value), candidates);
            case IsNull(var operand) -> List.of(operand);
            case Not(var operand) -> List.of(operand);
            case And(var operands) -> operands;
            case Or(var operands) -> operands;
            case Case(var branches, var otherwise) -> {
                List<Expression> parts = new ArrayList<>();
                for (When branch : branches) {
                    parts.add(branch.condition());
                    parts.add(branch.result());
                }
                parts.add(otherwise);
                yield parts;
            }
            case Coalesce(var operands) -> operands;
            case IfError(var attempt, var fallback) -> List.of(attempt, fallback);
            case Let let -> List.of(let.value(), let.body());
            case MakeArray array -> array.elements();
            case MakeStruct struct -> struct.fields();
            case GetField field -> List.of(field.struct());
            case InSubquery in -> List.of(in.value());
        };
    }

    /** The same operator over other {@link #children}. */
    public static Expression withChildren(Expression expression, List<Expression> parts) {
        return switch (expression) {
            case Column _, Constant _, ScalarSubquery _, Exists _ -> expression;
            case Call call -> new Call(call.function(), parts, call.type());
            case Compare compare -> new Compare(compare.relation(), parts.get(0), parts.get(1));
            case NotDistinct _ -> new NotDistinct(parts.get(0), parts.get(1));
            case InList _ -> new InList(parts.getFirst(), List.copyOf(parts.subList(1, parts.size())));
            case IsNull _ -> new IsNull(parts.getFirst());
            case Not _ -> new Not(parts.getFirst());
            case And _ -> new And(parts);
            case Or _ -> new Or(parts);
            case Case _ -> {
                List<When> branches = new ArrayList<>();
                for (int i = 0; i < parts.size() - 1; i += 2) {
                    branches.add(new When(parts.get(i), parts.get(i + 1)));
                }
                yield new Case(branches, parts.getLast());
            }
            case Coalesce _ -> new Coalesce(parts);
            case IfError _ -> new IfError(parts.get(0), parts.get(1));
            case Let let -> new Let(let.variable(), parts.get(0), parts.get(1));
            case MakeArray array -> new MakeArray(parts, array.type());
            case MakeStruct struct -> new MakeStruct(parts, struct.type());
            case GetField field -> new GetField(parts.getFirst(), field.index());
            case InSubquery in -> new InSubquery(parts.getFirst(), in.plan());
        };
    }

    /** Rewrites each direct operand, and returns the same object if none changed. */
    public static Expression mapChildren(Expression expression, UnaryOperator<Expression> rewrite) {
        List<Expression> children = children(expression);
        List<Expression> rewritten = new ArrayList<>(children.size());
        boolean changed = false;
        for (Expression child : children) {
            rewritten.add(rewrite.apply(child));
            changed |= rewritten.getLast() != child;
        }
        return changed ? withChildren(expression, rewritten) : expression;
    }

    public static Subquery withPlan(Subquery subquery, Plan plan) {
        return switch (subquery) {
            case ScalarSubquery _ -> new ScalarSubquery(plan);
            case Exists _ -> new Exists(plan);
            case InSubquery in -> new InSubquery(in.value(), plan);
        };
    }

    /** Whether the test holds for the expression or any part of it, outside the plans of subqueries. */
    public static boolean contains(Expression expression, java.util.function.Predicate<Expression> test) {
        if (test.test(expression)) {
            return true;
        }
        for (Expression child : children(expression)) {
            if (contains(child, test)) {
                return true;
            }
        }
        return false;
    }

    /** The columns that it reads, those that its subqueries read from outside themselves included. */
    public static Set<Column> columnsOf(Expression expression) {
        Set<Column> columns = new LinkedHashSet<>();
        addColumns(expression, columns);
        return columns;
    }

    public static void addColumns(Expression expression, Set<Column> columns) {
        for (Expression child : children(expression)) {
            addColumns(child, columns);
        }
        switch (expression) {
            case Column column -> columns.add(column);
            case Let let -> columns.remove(let.variable());
            case Subquery subquery -> columns.addAll(Plans.freeColumns(subquery.plan()));
            default -> {}
        }
    }

    /** Replaces columns by expressions, outside the plans of subqueries. */
    public static Expression substitute(Expression expression, Map<Column, ? extends Expression> replacements) {
        if (expression instanceof Column column) {
            Expression replacement = replacements.get(column);
            return replacement == null ? column : replacement;
        }
        return mapChildren(expression, child -> substitute(child, replacements));
    }

    /** Replaces each late constant by its value, outside the plans of subqueries. */
    public static Expression bind(Expression expression, Environment environment) {
        if (expression instanceof Late late) {
            return new Literal(late.type(), late.valueIn(environment));
        }
        Expression bound = mapChildren(expression, child -> bind(child, environment));
        return bound instanceof Call call && isInArray(call) ? asInList(call) : bound;
    }

    /** Whether it is {@code value IN UNNEST(array)}. */
    public static boolean isInArray(Call call) {
        return call.function().name().equals("$IN_ARRAY");
    }

    /** IN UNNEST of a literal array as a list, which can be hashed and pushed down to a table. */
    public static Expression asInList(Call inArray) {
        Expression value = inArray.arguments().getFirst();
        if (!(inArray.arguments().getLast() instanceof Literal(Type _, ArrayValue array)) || array.length() == 0) {
            return inArray;
        }
        return new InList(
                value,
                IntStream.range(0, array.length())
                        .<Expression>mapToObj(i -> new Literal(value.type(), array.get(i)))
                        .toList());
    }

    /** Renames every column, also where it is declared and within subqueries. */
    public static Expression rename(Expression expression, UnaryOperator<Column> names) {
        return switch (mapChildren(expression, child -> rename(child, names))) {
            case Column column -> names.apply(column);
            case Let let -> new Let(names.apply(let.variable()), let.value(), let.body());
            case Subquery subquery -> withPlan(subquery, Renaming.rename(subquery.plan(), names));
            case Expression other -> other;
        };
    }

    /** The operands of a tree of ANDs. TRUE has none. */
    public static List<Expression> conjuncts(Expression condition) {
        if (condition instanceof And(var operands)) {
            List<Expression> all = new ArrayList<>();
            operands.forEach(operand -> all.addAll(conjuncts(operand)));
            return all;
        }
        return Literal.TRUE.equals(condition) ? List.of() : List.of(condition);
    }

    public static Expression and(Collection<? extends Expression> operands) {
        List<Expression> flat = conjuncts(new And(List.copyOf(operands)));
        return flat.isEmpty() ? Literal.TRUE : flat.size() == 1 ? flat.getFirst() : new And(flat);
    }

    public static Expression and(Expression first, Expression second) {
        return and(List.of(first, second));
    }

    public static Expression or(Collection<? extends Expression> operands) {
        List<Expression> all = List.copyOf(operands);
        return all.isEmpty() ? Literal.FALSE : all.size() == 1 ? all.getFirst() : new Or(all);
    }

    /** TRUE where the condition is, and FALSE, never NULL, elsewhere. */
    public static Expression isTrue(Expression condition) {
        return new Coalesce(List.of(condition, Literal.FALSE));
    }

    /** Whether two evaluations on one row may differ. */
    public static boolean isVolatile(Expression expression) {
        return contains(expression, part -> switch (part) {
            case Call call -> call.function().stability() == Stability.VOLATILE;
            case Subquery subquery -> Plans.isVolatile(subquery.plan());
            default -> false;
        });
    }

    /** Whether some row could make it raise an error. */
    public static boolean isFallible(Expression expression) {
        if (expression instanceof IfError guarded) {
            return isFallible(guarded.fallback());
        }
        if (expression instanceof Subquery || (expression instanceof Call call && mayFail(call))) {
            return true;
        }
        for (Expression child : children(expression)) {
            if (isFallible(child)) {
                return true;
            }
        }
        return false;
    }

    /** A constant pattern is as good or bad for one row as for any other; a pattern from the data may be either. */
    private static boolean mayFail(Call call) {
        Iterator<Expression> arguments = call.arguments().iterator();
        for (Parameter parameter : call.function().parameters()) {
            if (parameter instanceof Parameter.Argument) {
                arguments.next();
            } else if (parameter instanceof Parameter.Prepared && !(arguments.next() instanceof Constant)) {
                return true;
            }
        }
        return call.function().fallible();
    }
}
