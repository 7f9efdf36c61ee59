package dev.pitwall.core.type;

import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Interval;
import dev.pitwall.core.value.Json;
import dev.pitwall.core.value.Time;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import java.math.BigDecimal;

/** The types that hold no other type. */
public enum ScalarType implements Type {
    BOOL(Layout.LONG, Boolean.class),
    INT64(Layout.LONG, Long.class),
    FLOAT32(Layout.LONG, Float.class),
    FLOAT64(Layout.LONG, Double.class),
    NUMERIC(Layout.DECIMAL, BigDecimal.class),
    BIGNUMERIC(Layout.DECIMAL, BigDecimal.class),
    STRING(Layout.BYTES, Utf8.class),
    BYTES(Layout.BYTES, Bytes.class),
    JSON(Layout.BYTES, Json.class),
    DATE(Layout.LONG, Date.class),
    TIME(Layout.LONG, Time.class),
    DATETIME(Layout.PAIR, DateTime.class),
    TIMESTAMP(Layout.PAIR, Timestamp.class),
    INTERVAL(Layout.PAIR, Interval.class),
    UUID(Layout.PAIR, java.util.UUID.class);

    private final Layout layout;
    private final Class<?> valueClass;

    ScalarType(Layout layout, Class<?> valueClass) {
        this.layout = layout;
        this.valueClass = valueClass;
    }

    public static boolean isFloat(Type type) {
        return type == FLOAT64 || type == FLOAT32;
    }

    /** Whether values are equal and ordered exactly as the {@code long}s that store them. */
    public static boolean isIntegral(Type type) {
        return type.layout() == Layout.LONG && !isFloat(type);
    }

    @Override
    public Layout layout() {
        return layout;
    }

    @Override
    public Class<?> valueClass() {
        return valueClass;
    }
}
