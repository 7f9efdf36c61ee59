package dev.pitwall.core.type;

/** A GoogleSQL type. {@code toString} spells it as SQL does. */
public sealed interface Type permits ScalarType, ArrayType, StructType {
    Layout layout();

    /** The class of this type's values outside vectors. SQL's NULL is Java's. */
    Class<?> valueClass();
}
