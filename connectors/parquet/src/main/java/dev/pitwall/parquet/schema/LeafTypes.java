package dev.pitwall.parquet.schema;

import static dev.pitwall.parquet.encoding.Problems.malformed;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.parquet.encoding.Storage;
import dev.pitwall.parquet.schema.Shape.Leaf;
import dev.pitwall.parquet.schema.Shape.Levels;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Chooses the SQL type of a leaf from its physical type and its annotation, be that logical or legacy. */
final class LeafTypes {
    private static final long MILLIS = 1_000;
    private static final long MICROS = 1_000_000;
    private static final long NANOS = 1_000_000_000;

    private final SchemaElement element;
    private final Storage storage;
    private final int width;

    private LeafTypes(SchemaElement element) {
        if (element.getType() == null) {
            throw SqlException.unsupported("the field " + element.getName() + ", with no fields and no known type,");
        }
        this.element = element;
        storage = Storage.valueOf(element.getType().name());
        width = switch (storage) {
            case BOOLEAN, BYTE_ARRAY -> 0;
            case INT32, FLOAT -> Integer.BYTES;
            case INT64, DOUBLE -> Long.BYTES;
            case INT96 -> 12;
            case FIXED_LEN_BYTE_ARRAY -> element.getType_length();
        };
        if (storage == Storage.FIXED_LEN_BYTE_ARRAY && width <= 0) {
            throw malformed("the field " + element.getName() + " has the length " + width);
        }
    }

    static Leaf leaf(SchemaElement element, int index, Levels levels) {
        LeafTypes types = new LeafTypes(element);
        return new Leaf(index, types.storage, types.width, types.conversion(), levels);
    }

    static String describe(SchemaElement element) {
        String annotation = "";
        LogicalType logical = knownLogicalType(element);
        if (logical != null) {
            annotation = logical.getSetField().getFieldName();
        } else if (element.getConverted_type() != null) {
            annotation = element.getConverted_type().name();
        }
        return (annotation.isEmpty() ? "" : annotation + " stored as ") + element.getType();
    }

    /** An annotation from a later version of the format is ignored, as the format asks. */
    private static @Nullable LogicalType knownLogicalType(SchemaElement element) {
        LogicalType type = element.getLogicalType();
        return type != null && type.isSet() ? type : null;
    }

    private Conversion conversion() {
        LogicalType type = knownLogicalType(element);
        return type != null ? logical(type) : legacy();
    }

    private Conversion legacy() {
        return element.getConverted_type() != null ? legacy(element.getConverted_type()) : unannotated();
    }

    private Conversion unannotated() {
        return switch (storage) {
            case BOOLEAN -> NumberConversion.BOOLEAN;
            case INT32, INT64 -> NumberConversion.SIGNED;
            case FLOAT -> NumberConversion.FLOAT;
            case DOUBLE -> NumberConversion.DOUBLE;
            case INT96 -> FixedConversion.INT96;
            case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> new BytesConversion(ScalarType.BYTES);
        };
    }

    private Conversion logical(LogicalType type) {
        return switch (type.getSetField()) {
            case STRING, ENUM -> text(ScalarType.STRING);
            case JSON -> text(ScalarType.JSON);
            case DECIMAL ->
                decimal(type.getDECIMAL().getPrecision(), type.getDECIMAL().getScale());
            case DATE -> date();
            case TIME -> time(perSecond(requireNonNull(type.getTIME().getUnit())));
            case TIMESTAMP ->
                timestamp(
                        type.getTIMESTAMP().isIsAdjustedToUTC(),
                        perSecond(requireNonNull(type.getTIMESTAMP().getUnit())));
            case INTEGER -> integer(type.getINTEGER().isIsSigned());
            case UUID -> fixed(FixedConversion.UUID, 16);
            case FLOAT16 -> fixed(FixedConversion.FLOAT16, 2);
            // The format has no logical type for intervals, and some writers put UNKNOWN in its place.
            case UNKNOWN -> legacy();
            case BSON, GEOMETRY, GEOGRAPHY -> require(isArray(), unannotated());
            case MAP, LIST, VARIANT -> throw misfit();
        };
    }

    private Conversion legacy(ConvertedType type) {
        return switch (type) {
            case UTF8, ENUM -> text(ScalarType.STRING);
            case JSON -> text(ScalarType.JSON);
            case DECIMAL -> decimal(element.getPrecision(), element.getScale());
            case DATE -> date();
            case TIME_MILLIS -> time(MILLIS);
            case TIME_MICROS -> time(MICROS);
            case TIMESTAMP_MILLIS -> timestamp(true, MILLIS);
            case TIMESTAMP_MICROS -> timestamp(true, MICROS);
            case INT_8, INT_16, INT_32, INT_64 -> integer(true);
            case UINT_8, UINT_16, UINT_32, UINT_64 -> integer(false);
            case INTERVAL -> fixed(FixedConversion.INTERVAL, 12);
            case BSON -> require(isArray(), unannotated());
            case MAP, MAP_KEY_VALUE, LIST -> throw misfit();
        };
    }

    private Conversion text(ScalarType type) {
        return require(isArray(), new BytesConversion(type));
    }

    private Conversion decimal(int precision, int scale) {
        return require((isInteger() || isArray()) && scale >= 0, DecimalConversion.of(precision, scale, isArray()));
    }

    private Conversion date() {
        return require(storage == Storage.INT32, NumberConversion.DATE);
    }

    private Conversion time(long unitsPerSecond) {
        return require(isInteger(), new TimeConversion(NANOS / unitsPerSecond));
    }

    private Conversion timestamp(boolean isInstant, long unitsPerSecond) {
        ScalarType type = isInstant ? ScalarType.TIMESTAMP : ScalarType.DATETIME;
        return require(storage == Storage.INT64, new TimestampConversion(type, unitsPerSecond));
    }

    private Conversion integer(boolean isSigned) {
        Conversion unsigned = storage == Storage.INT32 ? NumberConversion.UNSIGNED_32 : NumberConversion.UNSIGNED_64;
        return require(isInteger(), isSigned ? NumberConversion.SIGNED : unsigned);
    }

    private Conversion fixed(Conversion conversion, int length) {
        return require(storage == Storage.FIXED_LEN_BYTE_ARRAY && width == length, conversion);
    }

    private long perSecond(TimeUnit unit) {
        if (!unit.isSet()) {
            throw SqlException.unsupported("the unit of time of the field " + element.getName());
        }
        return switch (unit.getSetField()) {
            case MILLIS -> MILLIS;
            case MICROS -> MICROS;
            case NANOS -> NANOS;
        };
    }

    private boolean isInteger() {
        return storage == Storage.INT32 || storage == Storage.INT64;
    }

    private boolean isArray() {
        return storage == Storage.BYTE_ARRAY || storage == Storage.FIXED_LEN_BYTE_ARRAY;
    }

    private Conversion require(boolean fits, Conversion conversion) {
        if (!fits) {
            throw misfit();
        }
        return conversion;
    }

    private SqlException misfit() {
        return malformed("the field " + element.getName() + " has an impossible type, " + describe(element));
    }
}
