package dev.pitwall.parquet.schema;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.parquet.encoding.Storage;
import java.util.List;

/** A column, or a part of one, with the levels by which its leaves record it. */
public sealed interface Shape {
    Type type();

    Levels levels();

    /**
     * Which of a leaf's entries start a value of this shape, and which of those are NULL.
     *
     * @param repetition an entry with a higher level continues a list inside the value
     * @param exists an entry with a lower definition level stands for a NULL or empty list around it: there is no value
     * @param present a value with a lower definition level is NULL
     */
    record Levels(int repetition, int exists, int present) {}

    /**
     * Stored values.
     *
     * @param index its chunk's place in a row group
     * @param width the bytes of each value, or 0 if they vary or are single bits
     */
    record Leaf(int index, Storage storage, int width, Conversion conversion, Levels levels) implements Shape {
        @Override
        public Type type() {
            return conversion.type();
        }
    }

    record ListOf(Shape element, Levels levels) implements Shape {
        @Override
        public Type type() {
            return new ArrayType(element.type());
        }
    }

    record Struct(StructType type, List<Shape> fields, Levels levels) implements Shape {}
}
