package dev.pitwall.csv;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BytesVector;
import dev.pitwall.core.vector.DecimalBuilder;
import dev.pitwall.core.vector.LongBuilder;
import dev.pitwall.core.vector.PairBuilder;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.csv.survey.CsvColumn;
import dev.pitwall.csv.text.Dialect;
import dev.pitwall.csv.text.Fields;
import dev.pitwall.csv.text.Records;
import dev.pitwall.csv.value.NullValues;
import dev.pitwall.csv.value.NumberParser;
import dev.pitwall.csv.value.TemporalParser;
import dev.pitwall.csv.value.Traits;
import dev.pitwall.csv.value.ValueParser;
import org.jspecify.annotations.Nullable;

/** Converts one column's fields to vectors, in arrays that it reuses. */
sealed interface ColumnDecoder {
    /** The fields at one place in some rows of a run. */
    record Input(Records run, Dialect dialect, int[] firstFields, int place, int[] rows, int count) {
        long field(int index) {
            return run.fields()[firstFields[rows[index]] + place];
        }
    }

    static ColumnDecoder of(CsvColumn column, NullValues nullValues) {
        return column.type() == ScalarType.STRING ? new Strings(nullValues) : new Parsed(column, nullValues);
    }

    /** Null if a field is not of the column's type. */
    @Nullable
    Vector decode(Input input);

    /** Strings are ranges of the read buffer. */
    final class Strings implements ColumnDecoder {
        private final NullValues nullValues;
        private int[] starts = {};
        private int[] ends = {};
        private boolean[] nulls = {};

        private Strings(NullValues nullValues) {
            this.nullValues = nullValues;
        }

        @Override
        public Vector decode(Input input) {
            int count = input.count();
            if (count > starts.length) {
                starts = new int[Math.min(2 * count, Batch.MAX_ROWS)];
                ends = new int[starts.length];
                nulls = new boolean[starts.length];
            }
            byte[] data = input.run().data();
            boolean padded = input.dialect().padded();
            boolean anyNull = false;
            for (int i = 0; i < count; i++) {
                long field = input.field(i);
                if (padded && !Fields.isQuoted(field)) {
                    field = Fields.trim(data, field);
                }
                nulls[i] = nullValues.isNullText(data, field);
                anyNull |= nulls[i];
                starts[i] = Fields.start(field);
                ends[i] = Fields.hasEscapes(field)
                        ? Fields.unescape(data, starts[i], Fields.end(field), input.dialect())
                        : Fields.end(field);
            }
            return new BytesVector(ScalarType.STRING, data, starts, ends, anyNull ? nulls : null, count);
        }
    }

    final class Parsed implements ColumnDecoder {
        private final ScalarType type;
        private final NullValues nullValues;
        private final ValueParser parser;
        private final VectorBuilder builder;

        private Parsed(CsvColumn column, NullValues nullValues) {
            this.nullValues = nullValues;
            type = column.type();
            parser = new ValueParser(column.conventions());
            builder = VectorBuilder.of(type);
        }

        @Override
        public @Nullable Vector decode(Input input) {
            byte[] data = input.run().data();
            builder.clear();
            builder.reserve(input.count());
            for (int i = passPlain(input, 0); i < input.count(); i = passPlain(input, i + 1)) {
                long field = input.field(i);
                if (nullValues.isNull(data, field)) {
                    builder.appendNull();
                } else if (parser.parse(type, data, field)) {
                    appendParsed();
                } else {
                    return null;
                }
            }
            return builder.build();
        }

        /** The commonest types have loops of their own, which stop at any value that needs a second look. */
        private int passPlain(Input input, int from) {
            return switch (type) {
                case INT64 -> passIntegers(input, from, (LongBuilder) builder);
                case NUMERIC -> passDecimals(input, from, (DecimalBuilder) builder);
                case DATE -> passDates(input, from, (LongBuilder) builder);
                default -> from;
            };
        }

        private int passIntegers(Input input, int from, LongBuilder integers) {
            byte[] data = input.run().data();
            NumberParser number = parser.numbers();
            for (int i = from; i < input.count(); i++) {
                long field = input.field(i);
                int traits = number.parse(data, Fields.start(field), Fields.end(field));
                if ((traits & ~Traits.NEGATIVE) != Traits.NUMBER || nullValues.isListedNull(data, field)) {
                    return i;
                }
                integers.appendLong(number.unscaled());
            }
            return input.count();
        }

        private int passDecimals(Input input, int from, DecimalBuilder decimals) {
            byte[] data = input.run().data();
            NumberParser number = parser.numbers();
            for (int i = from; i < input.count(); i++) {
                long field = input.field(i);
                int traits = number.parse(data, Fields.start(field), Fields.end(field));
                if ((traits & (Traits.NUMBER | Traits.BEYOND_NUMERIC)) != Traits.NUMBER
                        || !number.isNarrow()
                        || nullValues.isListedNull(data, field)) {
                    return i;
                }
                decimals.appendDecimal(number.unscaled(), number.scale());
            }
            return input.count();
        }

        private int passDates(Input input, int from, LongBuilder dates) {
            byte[] data = input.run().data();
            TemporalParser temporal = parser.temporals();
            for (int i = from; i < input.count(); i++) {
                long field = input.field(i);
                int traits = temporal.parse(data, Fields.start(field), Fields.end(field));
                if (!Traits.has(traits, Traits.DATE) || nullValues.isListedNull(data, field)) {
                    return i;
                }
                dates.appendLong(temporal.days());
            }
            return input.count();
        }

        private void appendParsed() {
            NumberParser number = parser.numbers();
            if (builder instanceof LongBuilder longs) {
                longs.appendLong(parser.high());
            } else if (builder instanceof DecimalBuilder decimals && number.isNarrow()) {
                decimals.appendDecimal(number.unscaled(), number.scale());
            } else if (builder instanceof PairBuilder pairs) {
                pairs.appendPair(parser.high(), parser.low());
            } else {
                builder.appendValue(type == ScalarType.BYTES ? Bytes.of(parser.bytes()) : number.toDecimal());
            }
        }
    }
}
