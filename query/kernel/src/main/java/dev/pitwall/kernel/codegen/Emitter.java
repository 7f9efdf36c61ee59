package dev.pitwall.kernel.codegen;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.plan.node.Lists;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;

/** Moves {@link Operand}s between local variables, the operand stack and objects. */
final class Emitter {
    private final CodeBuilder code;

    Emitter(CodeBuilder code) {
        this.code = code;
    }

    static ClassDesc describe(Class<?> type) {
        return ClassDesc.ofDescriptor(type.descriptorString());
    }

    CodeBuilder code() {
        return code;
    }

    /** A new operand that is zero, and NULL if it can be. */
    Operand declare(Type type, boolean nullable) {
        List<TypeKind> lanes = Carrier.of(type).lanes();
        int[] slots = new int[lanes.size()];
        for (int i = 0; i < slots.length; i++) {
            switch (lanes.get(i)) {
                case LONG -> code.lconst_0();
                case DOUBLE -> code.dconst_0();
                case REFERENCE -> code.aconst_null();
                default -> code.iconst_0();
            }
            slots[i] = save(lanes.get(i));
        }
        if (!nullable) {
            return new Operand(type, slots, Operand.NEVER_NULL, false);
        }
        code.iconst_1();
        return new Operand(type, slots, save(TypeKind.INT), false);
    }

    /** Pops the top of the stack into a new local variable. */
    int save(TypeKind kind) {
        int slot = code.allocateLocal(kind);
        code.storeLocal(kind, slot);
        return slot;
    }

    void push(Operand operand) {
        for (int i = 0; i < operand.slots().length; i++) {
            code.loadLocal(operand.carrier().lanes().get(i), operand.slots()[i]);
        }
    }

    /** Pops the operand's lanes, which makes it not NULL. */
    void pop(Operand operand) {
        for (int i = operand.slots().length - 1; i >= 0; i--) {
            code.storeLocal(operand.carrier().lanes().get(i), operand.slots()[i]);
        }
        if (operand.nullable()) {
            code.iconst_0().istore(operand.nullSlot());
        }
    }

    void pushIsNull(Operand operand) {
        if (operand.nullable()) {
            code.iload(operand.nullSlot());
        } else {
            code.iconst_0();
        }
    }

    /** Pushes 1 if a BOOL is {@code truth}, and 0 if it is the opposite or NULL. */
    void pushIs(Operand condition, boolean truth) {
        push(condition);
        if (!truth) {
            not();
        }
        if (condition.nullable()) {
            pushIsNull(condition);
            not();
            code.iand();
        }
    }

    void not() {
        code.iconst_1().ixor();
    }

    void jumpIfNull(Operand operand, Label target) {
        if (operand.nullable()) {
            code.iload(operand.nullSlot()).ifne(target);
        }
    }

    /** Copies a value into an operand that can be NULL. */
    void assign(Operand target, Operand source) {
        push(source);
        pop(target);
        pushIsNull(source);
        code.istore(target.nullSlot());
    }

    /** Pushes a value that is not NULL as a parameter of the given class takes it. */
    void pushAs(Operand operand, Class<?> parameter) {
        Class<?> valueClass = operand.type().valueClass();
        if (operand.carrier() != Carrier.OBJECT && valueClass.isRecord()) {
            code.new_(describe(valueClass)).dup();
            push(operand);
            Class<?>[] components = Arrays.stream(valueClass.getRecordComponents())
                    .map(RecordComponent::getType)
                    .toArray(Class<?>[]::new);
            code.invokespecial(describe(valueClass), ConstantDescs.INIT_NAME, signature(void.class, components));
            return;
        }
        push(operand);
        if (operand.type() == ScalarType.FLOAT32) {
            code.d2f();
        }
        if (operand.carrier() == Carrier.OBJECT) {
            code.checkcast(describe(valueClass));
        } else if (parameter.isPrimitive()) {
            code.conversion(TypeKind.from(primitiveOf(valueClass)), TypeKind.from(parameter));
        } else {
            invoke(valueClass, "valueOf", primitiveOf(valueClass));
        }
    }

    /** Pushes a value as an object, or as null. */
    void pushBoxed(Operand operand) {
        if (!operand.nullable()) {
            pushAs(operand, Object.class);
            return;
        }
        Label isNull = code.newLabel();
        Label done = code.newLabel();
        jumpIfNull(operand, isNull);
        pushAs(operand, Object.class);
        code.goto_(done).labelBinding(isNull).aconst_null().labelBinding(done);
    }

    /** Pops what a method returned into an operand, which stays NULL if that is null. */
    void popFrom(Class<?> returned, Operand target) {
        if (returned.isPrimitive()) {
            code.conversion(TypeKind.from(returned), target.carrier().lanes().getFirst());
            pop(target);
            return;
        }
        Class<?> valueClass = target.type().valueClass();
        code.checkcast(describe(valueClass));
        int object = save(TypeKind.REFERENCE);
        Label done = code.newLabel();
        code.aload(object).ifnull(done);
        if (target.carrier() == Carrier.OBJECT) {
            code.aload(object);
            pop(target);
        } else if (valueClass.isRecord()) {
            for (RecordComponent component : valueClass.getRecordComponents()) {
                code.aload(object);
                invoke(component.getAccessor());
            }
            pop(target);
        } else {
            code.aload(object);
            invoke(valueClass, primitiveOf(valueClass).getName() + "Value");
            popFrom(primitiveOf(valueClass), target);
        }
        code.labelBinding(done);
    }

    /** Pushes a new array of the operands. */
    void pushArray(List<Operand> elements, Class<?> elementClass) {
        TypeKind kind = TypeKind.from(elementClass);
        code.loadConstant(elements.size());
        if (elementClass.isPrimitive()) {
            code.newarray(kind);
        } else {
            code.anewarray(describe(elementClass));
        }
        for (int i = 0; i < elements.size(); i++) {
            code.dup().loadConstant(i);
            if (elementClass.isPrimitive()) {
                pushAs(elements.get(i), elementClass);
            } else {
                pushBoxed(elements.get(i));
            }
            code.arrayStore(kind);
        }
    }

    /** Calls a public method, or any that this package's {@link LoopSupport} has. */
    void invoke(Class<?> owner, String name, Class<?>... parameters) {
        try {
            invoke(owner == LoopSupport.class ? Intrinsics.method(owner, name) : owner.getMethod(name, parameters));
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }

    void invoke(Method method) {
        Class<?> owner = method.getDeclaringClass();
        Opcode opcode = Modifier.isStatic(method.getModifiers()) ? Opcode.INVOKESTATIC : Opcode.INVOKEVIRTUAL;
        MethodTypeDesc type = signature(method.getReturnType(), method.getParameterTypes());
        code.invoke(opcode, describe(owner), method.getName(), type, owner.isInterface());
    }

    static MethodTypeDesc signature(Class<?> result, Class<?>[] parameters) {
        return MethodTypeDesc.of(describe(result), Lists.map(List.of(parameters), Emitter::describe));
    }

    private static Class<?> primitiveOf(Class<?> wrapper) {
        return MethodType.methodType(wrapper).unwrap().returnType();
    }
}
