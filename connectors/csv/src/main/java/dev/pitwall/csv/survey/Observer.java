package dev.pitwall.csv.survey;

import dev.pitwall.csv.text.Fields;
import dev.pitwall.csv.text.Records;
import dev.pitwall.csv.value.Conventions;
import dev.pitwall.csv.value.NullValues;
import dev.pitwall.csv.value.NumberParser;
import dev.pitwall.csv.value.TemporalParser;
import dev.pitwall.csv.value.Traits;
import dev.pitwall.csv.value.ValueParser;
import java.util.List;

/**
 * Gathers one column's evidence. Nearly every value is like those before it, so a tight loop calls the one parser that
 * has worked so far, and stops only at a value that shows something new.
 */
final class Observer {
    private final ValueParser parser;
    private final NullValues nullValues;

    private final boolean triesDoubles;

    Observer(Conventions conventions, List<String> nullSpellings, boolean triesDoubles) {
        parser = new ValueParser(conventions);
        nullValues = new NullValues(nullSpellings);

        this.triesDoubles = triesDoubles;
    }

    void observe(Records run, RowFilter rows, int count, int place, String file, Evidence evidence) {
        int row = 0;
        while (row < count && !evidence.isSettledAsText()) {
            if (evidence.has(Traits.NUMBER)) {
                row = passNumbers(run, rows.firstFields(), place, row, count, evidence);
            } else if (evidence.has(Traits.DATES | Traits.TIMES)) {
                row = passTemporals(run, rows.firstFields(), place, row, count, evidence);
            }
            if (row < count) {
                observeAny(run, rows.record(row++), place, file, evidence);
            }
        }
    }

    private int passNumbers(Records run, int[] firstFields, int place, int from, int count, Evidence evidence) {
        byte[] data = run.data();
        long[] fields = run.fields();
        NumberParser numbers = parser.numbers();
        int news = ~evidence.traits() | Traits.TEXT | Traits.NOT_FINITE | (needsTrial(evidence) ? Traits.MAY_ROUND : 0);
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        int row = from;
        for (; row < count; row++) {
            long field = fields[firstFields[row] + place];
            if ((numbers.parse(data, Fields.start(field), Fields.end(field)) & news) != 0
                    || nullValues.isListedNull(data, field)) {
                break;
            }
            min = Math.min(min, numbers.unscaled());
            max = Math.max(max, numbers.unscaled());
        }
        evidence.addTyped(row - from, min, max);
        return row;
    }

    private int passTemporals(Records run, int[] firstFields, int place, int from, int count, Evidence evidence) {
        byte[] data = run.data();
        long[] fields = run.fields();
        TemporalParser temporals = parser.temporals();
        int news = ~evidence.traits() | Traits.TEXT;
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        int row = from;
        for (; row < count; row++) {
            long field = fields[firstFields[row] + place];
            if ((temporals.parse(data, Fields.start(field), Fields.end(field)) & news) != 0
                    || nullValues.isListedNull(data, field)) {
                break;
            }
            min = Math.min(min, temporals.days());
            max = Math.max(max, temporals.days());
        }
        evidence.addTyped(row - from, min, max);
        return row;
    }

    private void observeAny(Records run, int record, int place, String file, Evidence evidence) {
        long field = run.field(record, place);
        if (nullValues.isNull(run.data(), field)) {
            evidence.addNull();
            return;
        }
        int traits = parser.classify(run.data(), field);
        if (traits == Traits.TEXT) {
            evidence.addText();
        } else {
            long value = Traits.has(traits, Traits.NUMBER)
                    ? parser.numbers().unscaled()
                    : parser.temporals().days();
            evidence.addTyped(1, value, value);
        }
        if (Traits.has(traits, Traits.MAY_ROUND)
                && needsTrial(evidence)
                && !parser.numbers().survivesAsDouble()) {
            traits |= Traits.ROUNDS;
        }
        if ((traits & ~evidence.traits()) != 0) {
            // An example is only ever shown cut short, and a field may be megabytes long.
            String text = run.text(field);
            evidence.addTraits(
                    traits,
                    new Evidence.Example(file, run.line(record), text.substring(0, Math.min(text.length(), 200))));
        }
    }

    private boolean needsTrial(Evidence evidence) {
        return triesDoubles && !evidence.has(Traits.ROUNDS);
    }
}
