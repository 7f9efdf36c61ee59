package dev.pitwall.parquet.column;

import static dev.pitwall.parquet.encoding.Problems.malformed;

import dev.pitwall.core.vector.ArrayVector;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.StructVector;
import dev.pitwall.parquet.encoding.Buffers;
import dev.pitwall.parquet.footer.RowGroup;
import dev.pitwall.parquet.schema.Shape;
import dev.pitwall.parquet.schema.Shape.Leaf;
import dev.pitwall.parquet.schema.Shape.Levels;
import java.util.ArrayList;
import java.util.List;

/**
 * Puts lists and structs together from their leaves. Every leaf records all the lists and structs around it, so each of
 * those is rebuilt from the levels of its first leaf.
 */
final class NestedReader implements ColumnReader {
    private final Shape shape;
    private final Buffers buffers;
    private final List<NestedReader> children;
    private final NestedLeaf firstLeaf;

    private boolean[] nulls = {};
    private boolean hasNull;
    private int[] starts = {};
    private int[] ends = {};

    NestedReader(Shape shape, Workspace workspace, Buffers buffers) {
        this.shape = shape;
        this.buffers = buffers;
        List<Shape> parts = switch (shape) {
            case Leaf _ -> List.of();
            case Shape.ListOf list -> List.of(list.element());
            case Shape.Struct struct -> struct.fields();
        };
        children = parts.stream()
                .map(part -> new NestedReader(part, workspace, buffers))
                .toList();
        firstLeaf =
                shape instanceof Leaf leaf ? new NestedLeaf(leaf, workspace, buffers) : children.getFirst().firstLeaf;
    }

    @Override
    public void open(RowGroup rowGroup) {
        if (shape instanceof Leaf) {
            firstLeaf.open(rowGroup);
        }
        children.forEach(child -> child.open(rowGroup));
    }

    @Override
    public FlatVector read(long batchStart, int[] rows, int count) {
        if (shape instanceof Leaf) {
            firstLeaf.read(batchStart, rows, count);
        }
        List<FlatVector> parts = new ArrayList<>(children.size());
        for (NestedReader child : children) {
            parts.add(child.read(batchStart, rows, count));
        }
        int size = findNulls();
        boolean[] found = hasNull ? nulls : null;
        return switch (shape) {
            case Leaf _ -> firstLeaf.values().finishBatch(found, size).flatten();
            case Shape.ListOf list -> {
                checkSize(parts.getFirst(), findRanges(list.element().levels(), size));
                yield new ArrayVector(list.type(), parts.getFirst(), starts, ends, found, size);
            }
            case Shape.Struct struct -> {
                parts.forEach(part -> checkSize(part, size));
                yield new StructVector(struct.type(), parts, found, size);
            }
        };
    }

    /** Returns how many values of this shape the batch has. */
    private int findNulls() {
        Levels levels = shape.levels();
        byte[] repetitions = firstLeaf.repetitions();
        byte[] definitions = firstLeaf.definitions();
        nulls = buffers.fit(nulls, firstLeaf.entryCount());
        boolean any = false;
        int size = 0;
        for (int i = 0; i < firstLeaf.entryCount(); i++) {
            if (startsValue(levels, repetitions[i], definitions[i])) {
                nulls[size] = definitions[i] < levels.present();
                any |= nulls[size++];
            }
        }
        hasNull = any;
        return size;
    }

    /** Returns how many elements all the lists have. */
    private int findRanges(Levels elementLevels, int size) {
        Levels levels = shape.levels();
        byte[] repetitions = firstLeaf.repetitions();
        byte[] definitions = firstLeaf.definitions();
        starts = buffers.fit(starts, size + 1L);
        ends = buffers.fit(ends, size);
        int lists = 0;
        int elements = 0;
        for (int i = 0; i < firstLeaf.entryCount(); i++) {
            if (startsValue(levels, repetitions[i], definitions[i])) {
                starts[lists++] = elements;
            }
            elements += startsValue(elementLevels, repetitions[i], definitions[i]) ? 1 : 0;
        }
        starts[size] = elements;
        System.arraycopy(starts, 1, ends, 0, size);
        return elements;
    }

    private static boolean startsValue(Levels levels, int repetition, int definition) {
        return repetition <= levels.repetition() && definition >= levels.exists();
    }

    private static void checkSize(FlatVector part, int expected) {
        if (part.size() != expected) {
            throw malformed("the fields of a struct disagree about its rows");
        }
    }
}
