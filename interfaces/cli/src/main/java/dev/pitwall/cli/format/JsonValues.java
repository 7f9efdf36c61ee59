package dev.pitwall.cli.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.vector.ArrayVector;
import dev.pitwall.core.vector.BytesVector;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.StructVector;
import dev.pitwall.core.vector.Vector;
import java.util.List;

/** Values as JSON on one line. What a JSON number cannot hold exactly is a string. */
final class JsonValues {
    private static final byte[] NULL = "null".getBytes(UTF_8);

    private JsonValues() {}

    static ValueWriter of(Vector vector) {
        FlatVector base = vector.base();
        int[] ids = vector == base ? null : vector.ids();
        ValueWriter present = ofPresent(base);
        if (ids == null && base.nulls() == null) {
            return present;
        }
        return (row, out) -> {
            int id = ids == null ? row : ids[row];
            if (base.isNull(id)) {
                out.append(NULL);
            } else {
                present.write(id, out);
            }
        };
    }

    /** For each field, the text that comes before its value in an object. */
    static byte[][] keys(List<Field> fields) {
        List<String> names = ColumnNames.distinct(fields);
        byte[][] keys = new byte[names.size()][];
        TextBuffer key = new TextBuffer();
        for (int i = 0; i < keys.length; i++) {
            byte[] name = names.get(i).getBytes(UTF_8);
            key.repeat(',', Math.min(i, 1));
            string(name, 0, name.length, key);
            key.append(':');
            keys[i] = key.cutFrom(0);
        }
        return keys;
    }

    static ValueWriter objects(byte[][] keys, List<? extends Vector> fields) {
        ValueWriter[] values = fields.stream().map(JsonValues::of).toArray(ValueWriter[]::new);
        return (row, out) -> {
            out.append('{');
            for (int i = 0; i < values.length; i++) {
                out.append(keys[i]);
                values[i].write(row, out);
            }
            out.append('}');
        };
    }

    private static ValueWriter ofPresent(FlatVector vector) {
        return switch (vector) {
            case StructVector structs -> objects(keys(((StructType) vector.type()).fields()), structs.fields());
            case ArrayVector arrays -> arrays(arrays);
            case BytesVector text
            when vector.type() == ScalarType.STRING ->
                (row, out) -> string(text.data(), text.starts()[row], text.ends()[row], out);
            case BytesVector json when vector.type() == ScalarType.JSON -> onOneLine(PlainValues.of(json));
            case LongVector floats when ScalarType.isFloat(vector.type()) -> floats(floats);
            case LongVector bare
            when vector.type() == ScalarType.INT64 || vector.type() == ScalarType.BOOL -> PlainValues.of(bare);
            default -> quoted(PlainValues.of(vector));
        };
    }

    private static ValueWriter arrays(ArrayVector arrays) {
        ValueWriter elements = of(arrays.elements());
        return (row, out) -> {
            out.append('[');
            int start = arrays.starts()[row];
            for (int element = start; element < arrays.ends()[row]; element++) {
                if (element > start) {
                    out.append(',');
                }
                elements.write(element, out);
            }
            out.append(']');
        };
    }

    private static ValueWriter floats(LongVector floats) {
        ValueWriter bare = PlainValues.of(floats);
        ValueWriter quoted = quoted(bare);
        long[] bits = floats.values();
        return (row, out) -> (Double.isFinite(Double.longBitsToDouble(bits[row])) ? bare : quoted).write(row, out);
    }

    /** For text that never holds a character in need of an escape. */
    private static ValueWriter quoted(ValueWriter text) {
        return (row, out) -> {
            out.append('"');
            text.write(row, out);
            out.append('"');
        };
    }

    /** In well-formed JSON a raw control character can only be white space between tokens. */
    private static ValueWriter onOneLine(ValueWriter json) {
        return (row, out) -> {
            int start = out.length();
            json.write(row, out);
            byte[] bytes = out.bytes();
            for (int i = start; i < out.length(); i++) {
                if (isControl(bytes[i])) {
                    bytes[i] = ' ';
                }
            }
        };
    }

    private static void string(byte[] text, int start, int end, TextBuffer out) {
        out.append('"');
        int written = start;
        for (int i = start; i < end; i++) {
            byte next = text[i];
            if (isControl(next) || next == '"' || next == '\\') {
                out.append(text, written, i);
                out.append(isControl(next) ? DisplayText.escape((char) next) : "\\" + (char) next);
                written = i + 1;
            }
        }
        out.append(text, written, end);
        out.append('"');
    }

    private static boolean isControl(byte utf8) {
        return Byte.toUnsignedInt(utf8) < ' ';
    }
}
