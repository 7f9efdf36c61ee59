package dev.pitwall.kernel.codegen;

import static dev.pitwall.core.type.ScalarType.BOOL;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.And;
import dev.pitwall.plan.expression.Expression.Call;
import dev.pitwall.plan.expression.Expression.Case;
import dev.pitwall.plan.expression.Expression.Coalesce;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.GetField;
import dev.pitwall.plan.expression.Expression.IfError;
import dev.pitwall.plan.expression.Expression.InList;
import dev.pitwall.plan.expression.Expression.IsNull;
import dev.pitwall.plan.expression.Expression.Let;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.MakeArray;
import dev.pitwall.plan.expression.Expression.MakeStruct;
import dev.pitwall.plan.expression.Expression.Not;
import dev.pitwall.plan.expression.Expression.NotDistinct;
import dev.pitwall.plan.expression.Expression.Or;
import dev.pitwall.plan.expression.Expression.Subquery;
import dev.pitwall.plan.expression.Expression.When;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Emits the code that evaluates an expression for one row. The operand stack is empty before and after each part. */
final class ExpressionEmitter {
    private final Emitter emit;
    private final CodeBuilder code;
    private final CallEmitter calls;
    private final WorkEmitter work;
    private final Map<Column, Operand> variables;

    ExpressionEmitter(Emitter emit, CallEmitter calls, WorkEmitter work, Map<Column, Operand> inputs) {
        this.emit = emit;
        this.code = emit.code();
        this.calls = calls;
        this.work = work;
        this.variables = new HashMap<>(inputs);
    }

    Operand evaluate(Expression expression) {
        return switch (expression) {
            case Column column -> requireNonNull(variables.get(column));
            case Literal literal -> literal(literal);
            case Call call -> call(call);
            case Compare compare -> comparison(compare.left(), compare.right()).compare(compare.relation());
            case NotDistinct same -> comparison(same.left(), same.right()).notDistinct();
            case IsNull test -> isNull(evaluate(test.operand()));
            case Not not -> not(evaluate(not.operand()));
            case And and -> connect(and.operands(), false);
            case Or or -> connect(or.operands(), true);
            case Case choice -> choose(choice);
            case Coalesce coalesce -> coalesce(coalesce);
            case IfError guarded -> attempt(guarded);
            case Let let -> {
                variables.put(let.variable(), evaluate(let.value()));
                yield evaluate(let.body());
            }
            case MakeArray _, MakeStruct _, GetField _, InList _, Subquery _, Expression.Late _ ->
                throw new IllegalStateException("A template has no " + expression.getClass());
        };
    }

    private List<Operand> evaluateAll(List<Expression> expressions) {
        return Lists.map(expressions, this::evaluate);
    }

    private Operand call(Call call) {
        List<Operand> arguments = evaluateAll(call.arguments());
        work.count(arguments);
        Operand result = calls.call(call, arguments);
        work.count(List.of(result));
        return result;
    }

    /** Strings compare at the speed of memory, so only arrays and structs count as work. */
    private ComparisonEmitter comparison(Expression left, Expression right) {
        Operand first = evaluate(left);
        Operand second = evaluate(right);
        if (first.carrier() == Carrier.OBJECT) {
            work.count(List.of(first));
        }
        return new ComparisonEmitter(emit, first, second);
    }

    /** A template keeps only NULL, TRUE and FALSE, and the lowering adds powers of ten and scales. */
    private Operand literal(Literal literal) {
        Operand result = emit.declare(literal.type(), literal.value() == null);
        if (literal.value() != null) {
            code.loadConstant(LongVector.encode(literal.value()));
            emit.popFrom(long.class, result);
        }
        return result;
    }

    private Operand isNull(Operand operand) {
        Operand result = emit.declare(BOOL, false);
        emit.pushIsNull(operand);
        emit.pop(result);
        return result;
    }

    private Operand not(Operand operand) {
        emit.push(operand);
        emit.not();
        return new Operand(BOOL, new int[] {emit.save(TypeKind.INT)}, operand.nullSlot(), false);
    }

    /** AND if {@code decisive} is FALSE, and OR if it is TRUE. */
    private Operand connect(List<Expression> operands, boolean decisive) {
        code.iconst_0();
        int decided = emit.save(TypeKind.INT);
        code.iconst_0();
        int unknown = emit.save(TypeKind.INT);
        boolean nullable = false;
        Label done = code.newLabel();
        for (Expression part : operands) {
            if (isWorthSkipping(part)) {
                code.iload(decided).ifne(done);
            }
            Operand operand = evaluate(part);
            nullable |= operand.nullable();
            emit.pushIs(operand, decisive);
            code.iload(decided).ior().istore(decided);
            if (operand.nullable()) {
                code.iload(operand.nullSlot()).iload(unknown).ior().istore(unknown);
            }
        }
        code.labelBinding(done).iload(decided);
        emit.not();
        code.iload(unknown).iand().istore(unknown).iload(decided);
        if (!decisive) {
            emit.not();
        }
        return new Operand(BOOL, new int[] {emit.save(TypeKind.INT)}, unknown, false).nullableOnlyIf(nullable);
    }

    /** A comparison of numbers costs less than the branch around it, which the processor may mispredict. */
    private static boolean isWorthSkipping(Expression operand) {
        return Expressions.contains(
                operand,
                part -> !Carrier.of(part.type()).isPrimitive()
                        || (part instanceof Call call && !ScaledLowering.isRescaling(call)));
    }

    private Operand choose(Case choice) {
        Operand result = emit.declare(choice.type(), true);
        Label done = code.newLabel();
        boolean nullable = false;
        for (When branch : choice.branches()) {
            Label next = code.newLabel();
            emit.pushIs(evaluate(branch.condition()), true);
            code.ifeq(next);
            nullable |= evaluateInto(result, branch.result());
            code.goto_(done).labelBinding(next);
        }
        nullable |= evaluateInto(result, choice.otherwise());
        code.labelBinding(done);
        return result.nullableOnlyIf(nullable);
    }

    private Operand coalesce(Coalesce coalesce) {
        Operand result = emit.declare(coalesce.type(), true);
        Label done = code.newLabel();
        boolean nullable = true;
        for (Expression operand : coalesce.operands()) {
            nullable &= evaluateInto(result, operand);
            code.iload(result.nullSlot()).ifeq(done);
        }
        code.labelBinding(done);
        return result.nullableOnlyIf(nullable);
    }

    private Operand attempt(IfError guarded) {
        Operand result = emit.declare(guarded.type(), true);
        Label start = code.newBoundLabel();
        boolean nullable = evaluateInto(result, guarded.attempt());
        Label end = code.newBoundLabel();
        Label done = code.newLabel();
        code.goto_(done);
        code.exceptionCatch(start, end, code.newBoundLabel(), Emitter.describe(SqlException.class));
        emit.invoke(LoopSupport.class, "rethrowUnlessCatchable");
        nullable |= evaluateInto(result, guarded.fallback());
        code.labelBinding(done);
        return result.nullableOnlyIf(nullable);
    }

    /** Returns whether the value may be NULL. */
    private boolean evaluateInto(Operand target, Expression expression) {
        Operand value = evaluate(expression);
        emit.assign(target, value);
        return value.nullable();
    }
}
