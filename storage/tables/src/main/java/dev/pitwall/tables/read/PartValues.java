package dev.pitwall.tables.read;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.source.Predicate;
import dev.pitwall.store.data.ByteWriter;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.tables.format.KeyFormat;
import dev.pitwall.tables.layout.IndexLayout.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The values that one part of a key may have, as stretches of the part's bytes. No value's bytes begin with another's, so
 * these stretches also order all that follows the part in a key.
 *
 * @param spans in the key's order, and apart
 */
record PartValues(List<Span> spans) {
    private static final KeyRange EVERYTHING = new KeyRange(Key.MIN, Key.MAX);

    /** Of the mark that follows a STRING or BYTES in a key. */
    private static final int END_OF_BYTES_LENGTH = 2;

    /** @param isPoint whether it is the one {@code value} */
    record Span(KeyRange bytes, boolean isPoint, @Nullable Object value) {}

    static PartValues of(Part part, @Nullable Object value) {
        return new PartValues(List.of(point(part, value)));
    }

    /** Exactly the values that pass a filter of this part alone. */
    static PartValues passing(Part part, Predicate filter) {
        return switch (filter) {
            case Predicate.Compare(int _, Relation relation, Object value) -> compared(part, relation, value);
            case Predicate.In in -> union(Lists.map(in.values(), value -> point(part, value)));
            case Predicate.StartsWith starts -> startingWith(part, starts.prefix());
            case Predicate.InRows _ -> throw new IllegalArgumentException("It reads several columns");
            case Predicate.IsNull _ -> of(part, null);
            case Predicate.IsNotNull _ -> stretch(beyond(part, Relation.GREATER, null));
            case Predicate.And(List<Predicate> operands) -> {
                PartValues common = stretch(EVERYTHING);
                for (Predicate operand : operands) {
                    common = common.intersect(passing(part, operand));
                }
                yield common;
            }
            case Predicate.Or(List<Predicate> operands) -> {
                List<Span> spans = new ArrayList<>();
                operands.forEach(operand -> spans.addAll(passing(part, operand).spans()));
                yield union(spans);
            }
        };
    }

    PartValues intersect(PartValues other) {
        if (spans.size() > other.spans.size()) {
            return other.intersect(this);
        }
        List<Span> common = new ArrayList<>(spans.size());
        for (Span span : spans) {
            for (int i = other.firstEndingAfter(span.bytes().start()); i < other.spans.size(); i++) {
                Span met = other.spans.get(i);
                if (!met.bytes().overlaps(span.bytes())) {
                    break;
                }
                common.add(
                        span.isPoint()
                                ? span
                                : met.isPoint() ? met : new Span(span.bytes().intersect(met.bytes()), false, null));
            }
        }
        return new PartValues(common);
    }

    private int firstEndingAfter(Key key) {
        int low = 0;
        for (int high = spans.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (key.isBefore(spans.get(middle).bytes().end())) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private static PartValues compared(Part part, Relation relation, Object value) {
        return switch (relation) {
            case EQUAL -> of(part, value);
            case GREATER, GREATER_OR_EQUAL -> stretch(beyond(part, relation, value));
            // NULL and NaN sort first, but are less than nothing.
            case LESS, LESS_OR_EQUAL ->
                stretch(beyond(part, relation, value)
                        .intersect(
                                beyond(part, Relation.GREATER, ScalarType.isFloat(part.type()) ? Double.NaN : null)));
            case NOT_EQUAL ->
                union(Lists.concat(
                        stretch(beyond(part, Relation.LESS, value).intersect(beyond(part, Relation.GREATER, null)))
                                .spans(),
                        stretch(beyond(part, Relation.GREATER, value)).spans()));
        };
    }

    private static PartValues startingWith(Part part, Object prefix) {
        Key whole = point(part, prefix).bytes().start();
        return stretch(KeyRange.withPrefix(whole.prefix(whole.length() - END_OF_BYTES_LENGTH)));
    }

    /** All that sorts to one side of a value. */
    private static KeyRange beyond(Part part, Relation relation, @Nullable Object value) {
        KeyRange edge = point(part, value).bytes();
        Relation inKey = part.descending() ? relation.mirrored() : relation;
        return inKey.holds(1)
                ? new KeyRange(inKey.holds(0) ? edge.start() : edge.end(), Key.MAX)
                : new KeyRange(Key.MIN, inKey.holds(0) ? edge.end() : edge.start());
    }

    private static Span point(Part part, @Nullable Object value) {
        ByteWriter out = new ByteWriter(2 * Long.BYTES);
        KeyFormat.write(out, part.type(), value, part.descending());
        return new Span(KeyRange.withPrefix(new Key(out.toArray())), true, value);
    }

    private static PartValues stretch(KeyRange bytes) {
        return new PartValues(bytes.isEmpty() ? List.of() : List.of(new Span(bytes, false, null)));
    }

    private static PartValues union(List<Span> spans) {
        spans.sort(Comparator.comparing(span -> span.bytes().start()));
        List<Span> apart = new ArrayList<>(spans.size());
        for (Span span : spans) {
            KeyRange last = apart.isEmpty() ? null : apart.getLast().bytes();
            if (last == null || !last.overlaps(span.bytes())) {
                apart.add(span);
            } else if (last.end().isBefore(span.bytes().end())) {
                apart.set(
                        apart.size() - 1,
                        new Span(new KeyRange(last.start(), span.bytes().end()), false, null));
            }
        }
        return new PartValues(apart);
    }
}
