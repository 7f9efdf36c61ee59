package dev.pitwall.parquet.schema;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.parquet.encoding.RawValues;
import org.jspecify.annotations.Nullable;

/** Gives stored values their meaning. None is rounded: one that the SQL type cannot hold is an error. */
public sealed interface Conversion
        permits NumberConversion,
                DecimalConversion,
                TimeConversion,
                TimestampConversion,
                BytesConversion,
                FixedConversion {
    ScalarType type();

    /**
     * A vector of the first {@code count} values, which may borrow their arrays but leaves them as they are.
     *
     * @param raw with a blank under each NULL, which converts like any other value
     */
    FlatVector convert(RawValues raw, boolean @Nullable [] nulls, int count);
}
