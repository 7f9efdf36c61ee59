package dev.pitwall.kernel.codegen;

import dev.pitwall.core.type.Layout;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.functions.ScalarFunction.Parameter;
import dev.pitwall.plan.expression.CallSite;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.node.Lists;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Emits calls of functions' static methods, with the NULL handling that {@link CallSite#call} gives them. */
final class CallEmitter {
    private final Emitter emit;
    private final CodeBuilder code;
    private final int sitesSlot;
    private final List<Expression.Call> sites = new ArrayList<>();
    private final List<Integer> preparedSlots = new ArrayList<>();

    CallEmitter(Emitter emit, int sitesSlot) {
        this.emit = emit;
        this.code = emit.code();
        this.sitesSlot = sitesSlot;
    }

    /** The calls for which the loop must be passed a {@link CallSite}, in order. */
    List<Expression.Call> sites() {
        return sites;
    }

    /** The local variables that keep a prepared argument from row to row. They must start as null. */
    List<Integer> preparedSlots() {
        return preparedSlots;
    }

    Operand call(Expression.Call call, List<Operand> arguments) {
        Method method = call.function().method();
        List<Parameter> parameters = call.function().parameters();
        List<List<Operand>> passed = deal(parameters, arguments);
        List<Operand> strict = new ArrayList<>();
        for (int i = 0; i < parameters.size(); i++) {
            if (!parameters.get(i).nullable()) {
                strict.addAll(Lists.filter(passed.get(i), Operand::nullable));
            }
        }
        Operand result = emit.declare(
                call.type(), !strict.isEmpty() || !method.getReturnType().isPrimitive());
        Label done = code.newLabel();
        strict.forEach(argument -> emit.jumpIfNull(argument, done));
        for (int i = 0; i < parameters.size(); i++) {
            push(call, i, passed.get(i));
        }
        emit.invoke(method);
        if (call.type().layout() == Layout.DECIMAL) {
            code.checkcast(Emitter.describe(BigDecimal.class)).loadConstant(call.type() == ScalarType.NUMERIC ? 1 : 0);
            emit.invoke(LoopSupport.class, "fit");
        }
        emit.popFrom(method.getReturnType(), result);
        code.labelBinding(done);
        return result;
    }

    /** The SQL arguments that each of the method's parameters takes. */
    private static List<List<Operand>> deal(List<Parameter> parameters, List<Operand> arguments) {
        List<List<Operand>> dealt = new ArrayList<>();
        int next = 0;
        for (Parameter parameter : parameters) {
            int count = switch (parameter) {
                case Parameter.Argument _, Parameter.Prepared _ -> 1;
                case Parameter.Rest _ -> arguments.size() - next;
                case Parameter.Context _ -> 0;
            };
            dealt.add(arguments.subList(next, next + count));
            next += count;
        }
        return dealt;
    }

    private void push(Expression.Call call, int index, List<Operand> arguments) {
        Class<?> parameterClass = call.function().method().getParameterTypes()[index];
        switch (call.function().parameters().get(index)) {
            case Parameter.Argument(boolean nullable) -> {
                if (nullable) {
                    emit.pushBoxed(arguments.getFirst());
                } else {
                    emit.pushAs(arguments.getFirst(), parameterClass);
                }
            }
            case Parameter.Rest _ -> emit.pushArray(arguments, parameterClass.getComponentType());
            case Parameter.Context _ -> {
                pushSite(call);
                emit.invoke(CallSite.class, "context");
            }
            case Parameter.Prepared _ -> {
                pushPrepared(call, index, arguments.getFirst());
                code.checkcast(Emitter.describe(parameterClass));
            }
        }
    }

    /** Even an invariant argument is prepared only when a row reaches the call, since preparing may fail. */
    private void pushPrepared(Expression.Call call, int index, Operand argument) {
        int prepared = code.allocateLocal(TypeKind.REFERENCE);
        Label ready = code.newLabel();
        if (argument.invariant()) {
            preparedSlots.add(prepared);
            code.aload(prepared).ifnonnull(ready);
        }
        pushSite(call);
        code.loadConstant(index);
        emit.pushAs(argument, Object.class);
        emit.invoke(CallSite.class, "prepare", int.class, Object.class);
        code.astore(prepared).labelBinding(ready).aload(prepared);
    }

    private void pushSite(Expression.Call call) {
        code.aload(sitesSlot).loadConstant(sites.size()).aaload();
        sites.add(call);
    }
}
