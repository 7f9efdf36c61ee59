package dev.pitwall.kernel.codegen;

import dev.pitwall.core.vector.BytesBuilder;
import dev.pitwall.core.vector.PairBuilder;
import dev.pitwall.core.vector.VariableBytes;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.plan.expression.CallSite;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Generates and loads the class of one {@link Loop}. */
final class LoopGenerator {
    /**
     * @param sites the calls for which the loop wants a {@link CallSite}
     * @param scale the scale of a decimal result that it stores as {@code long}s, or {@link Form#UNSCALED}
     */
    record Generated(Loop loop, List<Expression.Call> sites, int scale) {}

    // The local variables that hold the parameters of Loop.run.
    private static final int INPUTS = 1;
    private static final int SITES = 2;
    private static final int OUTPUT = 3;
    private static final int NULLS = 4;
    private static final int COUNT = 5;
    private static final int MAX_BYTES = 6;

    private static final ClassDesc NAME = ClassDesc.of(Loop.class.getPackageName(), "GeneratedLoop");
    private static final Method RUN = Intrinsics.method(Loop.class, "run");

    private final Shape shape;
    private final ScaledLowering.Lowered lowered;
    private List<Expression.Call> sites = List.of();

    private LoopGenerator(Shape shape) {
        this.shape = shape;
        this.lowered = ScaledLowering.lower(shape);
    }

    static Generated generate(Shape shape) {
        LoopGenerator generator = new LoopGenerator(shape);
        try {
            Class<?> loaded = MethodHandles.lookup()
                    .defineHiddenClass(generator.classBytes(), true)
                    .lookupClass();
            Loop loop = (Loop) loaded.getConstructor().newInstance();
            return new Generated(loop, generator.sites, generator.lowered.scale());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot load a generated loop", e);
        }
    }

    private byte[] classBytes() {
        ClassHierarchyResolver classes = ClassHierarchyResolver.ofClassLoading(Loop.class.getClassLoader());
        MethodTypeDesc runType = Emitter.signature(RUN.getReturnType(), RUN.getParameterTypes());
        return ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(classes))
                .build(
                        NAME,
                        type -> type.withInterfaceSymbols(Emitter.describe(Loop.class))
                                .withMethodBody(
                                        ConstantDescs.INIT_NAME,
                                        ConstantDescs.MTD_void,
                                        ClassFile.ACC_PUBLIC,
                                        code -> code.aload(0)
                                                .invokespecial(
                                                        ConstantDescs.CD_Object,
                                                        ConstantDescs.INIT_NAME,
                                                        ConstantDescs.MTD_void)
                                                .return_())
                                .withMethodBody(RUN.getName(), runType, ClassFile.ACC_PUBLIC, this::emitRun));
    }

    private void emitRun(CodeBuilder code) {
        Emitter emit = new Emitter(code);
        CallEmitter calls = new CallEmitter(emit, SITES);
        List<InputEmitter> inputs = new ArrayList<>();
        for (Form form : shape.inputs()) {
            code.aload(INPUTS).loadConstant(inputs.size()).aaload();
            inputs.add(new InputEmitter(emit, form));
        }
        code.aload(OUTPUT)
                .checkcast(Emitter.describe(outputClass()))
                .astore(OUTPUT)
                .iconst_0();
        int result = emit.save(TypeKind.INT);
        code.iconst_0();
        int row = emit.save(TypeKind.INT);
        WorkEmitter work = new WorkEmitter(emit);

        // The body comes first in the code, because only it tells which variables the set-up must clear.
        Label setUp = code.newLabel();
        Label done = code.newLabel();
        code.goto_(setUp);
        Label nextRow = code.newBoundLabel();
        code.iload(row).iload(COUNT).if_icmpge(done);
        Map<Column, Operand> values = new HashMap<>();
        for (int i = 0; i < inputs.size(); i++) {
            Operand value = inputs.get(i).read(row);
            values.put(new Column(i, "", value.type()), value);
        }
        store(emit, new ExpressionEmitter(emit, calls, work, values).evaluate(lowered.expression()), row, result);
        if (VariableBytes.occurIn(lowered.expression().type())) {
            code.aload(OUTPUT);
            emit.invoke(VectorBuilder.class, "variableBytes");
            code.lload(MAX_BYTES).lcmp().ifgt(done);
        }
        code.iinc(row, 1).goto_(nextRow);

        code.labelBinding(setUp);
        calls.preparedSlots().forEach(slot -> code.aconst_null().astore(slot));
        code.goto_(nextRow).labelBinding(done).iload(result).ireturn();
        sites = calls.sites();
    }

    private Class<?> outputClass() {
        if (shape.selects()) {
            return int[].class;
        }
        return switch (Carrier.of(lowered.expression().type())) {
            case BOOLEAN, LONG, DOUBLE -> long[].class;
            case PAIR -> PairBuilder.class;
            case BYTES -> BytesBuilder.class;
            case OBJECT -> VectorBuilder.class;
        };
    }

    private void store(Emitter emit, Operand value, int row, int result) {
        CodeBuilder code = emit.code();
        if (shape.selects()) {
            // Every row is written and only those that pass are counted, which needs no branch.
            code.aload(OUTPUT).iload(result).iload(row).iastore();
            emit.pushIs(value, true);
            code.iload(result).iadd().istore(result);
        } else if (outputClass() == long[].class) {
            storeLong(emit, value, row, result);
        } else {
            append(emit, value);
        }
    }

    private static void storeLong(Emitter emit, Operand value, int row, int anyNull) {
        CodeBuilder code = emit.code();
        code.aload(OUTPUT).iload(row);
        emit.push(value);
        if (value.carrier() == Carrier.DOUBLE) {
            emit.invoke(Double.class, "doubleToRawLongBits", double.class);
        } else if (value.carrier() == Carrier.BOOLEAN) {
            code.i2l();
        }
        code.lastore();
        if (value.nullable()) {
            code.aload(NULLS).iload(row).iload(value.nullSlot()).bastore();
            code.iload(anyNull).iload(value.nullSlot()).ior().istore(anyNull);
        }
    }

    private static void append(Emitter emit, Operand value) {
        CodeBuilder code = emit.code();
        Label isNull = code.newLabel();
        Label done = code.newLabel();
        emit.jumpIfNull(value, isNull);
        code.aload(OUTPUT);
        emit.push(value);
        switch (value.carrier()) {
            case PAIR -> emit.invoke(PairBuilder.class, "appendPair", long.class, long.class);
            case BYTES -> emit.invoke(BytesBuilder.class, "appendBytes", byte[].class, int.class, int.class);
            default -> emit.invoke(VectorBuilder.class, "appendValue", Object.class);
        }
        if (value.nullable()) {
            code.goto_(done).labelBinding(isNull).aload(OUTPUT);
            emit.invoke(VectorBuilder.class, "appendNull");
            code.labelBinding(done);
        }
    }
}
