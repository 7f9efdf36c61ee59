package dev.pitwall.kernel.codegen;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import java.lang.classfile.TypeKind;
import java.util.List;

/** The local variables in which a generated loop holds one value. */
enum Carrier {
    BOOLEAN(TypeKind.INT),
    LONG(TypeKind.LONG),
    DOUBLE(TypeKind.DOUBLE),
    PAIR(TypeKind.LONG, TypeKind.LONG),
    /** The array, the start and the end. */
    BYTES(TypeKind.REFERENCE, TypeKind.INT, TypeKind.INT),
    /** An object of the type's value class. */
    OBJECT(TypeKind.REFERENCE);

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<TypeKind> lanes;

    Carrier(TypeKind... lanes) {
        this.lanes = List.of(lanes);
    }

    static Carrier of(Type type) {
        return switch (type.layout()) {
            case LONG -> type == ScalarType.BOOL ? BOOLEAN : ScalarType.isFloat(type) ? DOUBLE : LONG;
            case PAIR -> type == ScalarType.UUID ? OBJECT : PAIR;
            case BYTES -> BYTES;
            case DECIMAL, ARRAY, STRUCT -> OBJECT;
        };
    }

    List<TypeKind> lanes() {
        return lanes;
    }

    boolean isPrimitive() {
        return this != BYTES && this != OBJECT;
    }
}
