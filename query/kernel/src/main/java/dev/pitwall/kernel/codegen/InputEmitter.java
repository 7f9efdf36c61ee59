package dev.pitwall.kernel.codegen;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.BytesVector;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.PairVector;
import dev.pitwall.core.vector.Vector;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Emits the reading of one input vector: its arrays before the loop, and one row's value within it. */
final class InputEmitter {
    private final Emitter emit;
    private final CodeBuilder code;
    private final Form form;
    private final Type type;
    private final int base;
    private final int ids;
    private final int nulls;
    private final List<Integer> arrays = new ArrayList<>();
    private final @Nullable Operand constant;

    /** Emits the part before the loop, which pops the vector. */
    InputEmitter(Emitter emit, Form form) {
        this.emit = emit;
        this.code = emit.code();
        this.form = form;
        this.type = form.scale() == Form.UNSCALED ? form.type() : ScalarType.INT64;
        int vector = emit.save(TypeKind.REFERENCE);
        base = part(vector, Vector.class, "base");
        ids = form.access() == Form.Access.DICTIONARY ? part(vector, Vector.class, "ids") : -1;
        nulls = form.nullable() ? part(base, FlatVector.class, "nulls") : -1;
        switch (Carrier.of(type)) {
            case BOOLEAN, LONG, DOUBLE -> loadArrays(LongVector.class, "values");
            case PAIR -> loadArrays(PairVector.class, "highs", "lows");
            case BYTES -> loadArrays(BytesVector.class, "data", "starts", "ends");
            case OBJECT -> {}
        }
        if (form.access() == Form.Access.CONSTANT) {
            code.iconst_0();
            constant = readAt(emit.save(TypeKind.INT)).asInvariant();
        } else {
            constant = null;
        }
    }

    Operand read(int rowSlot) {
        if (constant != null) {
            return constant;
        }
        if (form.access() == Form.Access.FLAT) {
            return readAt(rowSlot);
        }
        code.aload(ids).iload(rowSlot).iaload();
        return readAt(emit.save(TypeKind.INT));
    }

    private Operand readAt(int position) {
        Operand value = emit.declare(type, form.nullable());
        switch (value.carrier()) {
            case LONG -> element(0, position).laload();
            case BOOLEAN -> element(0, position).laload().l2i().iconst_1().iand();
            case DOUBLE -> {
                element(0, position).laload();
                emit.invoke(Double.class, "longBitsToDouble", long.class);
            }
            case PAIR -> {
                element(0, position).laload();
                element(1, position).laload();
            }
            case BYTES -> {
                code.aload(arrays.getFirst());
                element(1, position).iaload();
                element(2, position).iaload();
            }
            case OBJECT -> {
                code.aload(base).iload(position);
                emit.invoke(FlatVector.class, "get", int.class);
            }
        }
        emit.pop(value);
        if (form.nullable()) {
            code.aload(nulls).iload(position).baload().istore(value.nullSlot());
        }
        return value;
    }

    private CodeBuilder element(int array, int position) {
        return code.aload(arrays.get(array)).iload(position);
    }

    private void loadArrays(Class<?> vectorClass, String... getters) {
        for (String getter : getters) {
            arrays.add(part(base, vectorClass, getter));
        }
    }

    private int part(int ownerSlot, Class<?> ownerClass, String getter) {
        code.aload(ownerSlot).checkcast(Emitter.describe(ownerClass));
        emit.invoke(ownerClass, getter);
        return emit.save(TypeKind.REFERENCE);
    }
}
