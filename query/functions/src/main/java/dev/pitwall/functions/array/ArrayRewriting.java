package dev.pitwall.functions.array;

import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.text.Rewriting;
import dev.pitwall.functions.text.Spans;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Functions that build a new value from the elements of arrays. */
public final class ArrayRewriting {
    private ArrayRewriting() {}

    @SqlFunction("$CONCAT")
    public static ArrayValue concat(ArrayValue a, ArrayValue b) {
        return concatAll(a, b);
    }

    @SqlFunction(value = "ARRAY_CONCAT", doc = "The elements of all the arrays, in order.")
    public static ArrayValue concatAll(ArrayValue... arrays) {
        VectorBuilder elements = VectorBuilder.of(arrays[0].elements().type());
        elements.reserve(ArrayGenerators.checkedLength(
                Arrays.stream(arrays).mapToLong(ArrayValue::length).sum()));
        for (ArrayValue array : arrays) {
            elements.append(array.elements(), Rows.range(array.start(), array.end()), array.length());
        }
        return new ArrayValue(elements.build(), 0, elements.size());
    }

    @SqlFunction(value = "ARRAY_REVERSE", fallible = false, doc = "The elements in reverse order.")
    public static ArrayValue reverse(ArrayValue array) {
        int[] rows = new int[array.length()];
        Arrays.setAll(rows, i -> array.end() - 1 - i);
        return new ArrayValue(array.elements().select(rows, rows.length), 0, rows.length);
    }

    @SqlFunction(
            value = "ARRAY_TO_STRING",
            doc = "Joins the elements. NULLs are left out, unless `null_text` stands in for them.")
    public static ByteSpan join(ArrayValue array, ByteSpan delimiter) {
        return joined(array, delimiter, null);
    }

    @SqlFunction("ARRAY_TO_STRING")
    public static ByteSpan join(ArrayValue array, ByteSpan delimiter, ByteSpan nullText) {
        return joined(array, delimiter, nullText);
    }

    private static ByteSpan joined(ArrayValue array, ByteSpan delimiter, @Nullable ByteSpan nullText) {
        List<ByteSpan> parts = new ArrayList<>();
        for (int i = 0; i < array.length(); i++) {
            ByteSpan element = array.get(i) instanceof ByteSpan span ? span : nullText;
            if (element != null) {
                if (!parts.isEmpty()) {
                    parts.add(delimiter);
                }
                parts.add(element);
            }
        }
        return parts.isEmpty()
                ? Spans.like(delimiter, new byte[0])
                : Rewriting.concatAll(parts.toArray(new ByteSpan[0]));
    }
}
