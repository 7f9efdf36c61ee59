package dev.pitwall.tables.read;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.source.Predicate;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.read.PartValues.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where in an index the rows lie that pass some filters. It is a union of boxes, each of which gives the values that each
 * part of the key may have. So {@code a > 1 OR (a = 1 AND b > 2)} is two boxes, and {@code a IN (1, 2) AND b = 3} is one.
 */
final class KeySearch {
    /** Filters multiply one another's ranges up to this many. Beyond it, the ranges stay wider. */
    private static final int MAX_PRODUCT = 1 << 16;

    private final IndexLayout index;
    private final GeneratedParts generated;
    private final List<Box> boxes;

    /** A search that lacks the values of some columns. */
    interface ByValues {
        List<Stretch> stretches(List<? extends @Nullable Object> values);
    }

    /** The values of each part, or null where it may have any. */
    private static final class Box {
        private final @Nullable PartValues[] parts;

        Box(@Nullable PartValues[] parts) {
            this.parts = parts;
        }

        Box with(int part, PartValues values) {
            Box narrower = new Box(parts.clone());
            PartValues before = parts[part];
            narrower.parts[part] = before == null ? values : before.intersect(values);
            return narrower;
        }

        Box intersect(Box other) {
            Box common = this;
            for (int part = 0; part < parts.length; part++) {
                PartValues values = other.parts[part];
                common = values == null ? common : common.with(part, values);
            }
            return common;
        }

        /** The most spans of any part, or 0 if it is empty. */
        long breadth() {
            long breadth = 1;
            for (PartValues values : parts) {
                if (values != null && values.spans().isEmpty()) {
                    return 0;
                }
                breadth = Math.max(breadth, values == null ? 1 : values.spans().size());
            }
            return breadth;
        }
    }

    private KeySearch(GeneratedParts key, List<Predicate> filters) {
        this.index = key.index();
        this.generated = key;
        this.boxes = allOf(filters);
    }

    /** In the key's order, and apart. */
    static List<Stretch> stretches(GeneratedParts key, List<Predicate> filters) {
        return byColumns(key, filters, List.of()).stretches(List.of());
    }

    /** Gives the {@link #stretches} of the rows that also have certain values in some columns of the key. For one thread. */
    static ByValues byColumns(GeneratedParts key, List<Predicate> filters, List<Integer> places) {
        IndexLayout index = key.index();
        List<Integer> parts = Lists.map(places, place -> index.partOf(place));
        List<@Nullable Object> prefix = prefixOf(index, filters, parts);
        if (prefix == null) {
            KeySearch search = new KeySearch(key, filters);
            return values -> search.stretchesOf(parts, values);
        }
        return values -> {
            for (int i = 0; i < parts.size(); i++) {
                prefix.set(parts.get(i), values.get(i));
            }
            return List.of(Stretch.of(index, prefix));
        };
    }

    /** The one part that a filter reads, or -1. */
    static int partOf(IndexLayout index, Predicate filter) {
        return index.partOf(filter.onlyColumn().orElse(-1));
    }

    private List<Stretch> stretchesOf(List<Integer> parts, List<? extends @Nullable Object> values) {
        List<Stretch> found = new ArrayList<>();
        boolean mayOverlap = boxes.size() > 1;
        for (Box whole : boxes) {
            Box box = whole;
            for (int i = 0; i < parts.size(); i++) {
                box = box.with(parts.get(i), PartValues.of(index.parts().get(parts.get(i)), values.get(i)));
            }
            List<Box> pieces = List.of(box);
            for (int part = 0; part < box.parts.length; part++) {
                pieces = generated.inputsOf(part).isEmpty() ? pieces : withGenerated(pieces, part);
            }
            for (Box piece : pieces) {
                if (piece.breadth() > 0) {
                    expand(piece, new ArrayList<>(), 1, (long) boxes.size() * pieces.size(), found);
                }
            }
            mayOverlap |= pieces.size() > 1;
        }
        return mayOverlap ? Stretch.merged(found) : found;
    }

    /** Divides each box by the values of a generated part's inputs, if it lists them, and gives each piece that part's value. */
    private List<Box> withGenerated(List<Box> undivided, int part) {
        List<Integer> inputs = Lists.map(generated.inputsOf(part), place -> index.partOf(place));
        List<Box> pieces = new ArrayList<>();
        for (Box box : undivided) {
            double product = 1;
            boolean listed = true;
            for (int input : inputs) {
                PartValues values = box.parts[input];
                listed &= values != null && values.spans().stream().allMatch(Span::isPoint);
                product *= values == null ? 1 : values.spans().size();
            }
            if (listed && (product <= 1 || product * undivided.size() * boxes.size() <= MAX_PRODUCT)) {
                divide(box, part, inputs, new ArrayList<>(), pieces);
            } else {
                pieces.add(box);
            }
        }
        return pieces;
    }

    private void divide(Box box, int part, List<Integer> inputs, List<Span> chosen, List<Box> pieces) {
        if (chosen.size() == inputs.size()) {
            pieces.add(box.with(part, generated.valueOf(part, chosen)));
            return;
        }
        int input = inputs.get(chosen.size());
        for (Span point : requireNonNull(box.parts[input]).spans()) {
            chosen.add(point);
            divide(box.with(input, new PartValues(List.of(point))), part, inputs, chosen, pieces);
            chosen.removeLast();
        }
    }

    /**
     * The values of the first parts, if the filters give each one but the {@code open} ones and say nothing else, as those of
     * most statements do.
     */
    private static @Nullable List<@Nullable Object> prefixOf(
            IndexLayout index, List<Predicate> filters, List<Integer> open) {
        @Nullable Object[] values = new Object[filters.size() + open.size()];
        for (int part : open) {
            if (part >= values.length) {
                return null;
            }
        }
        for (Predicate filter : filters) {
            if (!(filter instanceof Predicate.Compare compare) || compare.relation() != Relation.EQUAL) {
                return null;
            }
            int part = index.partOf(compare.column());
            if (part < 0 || part >= values.length || values[part] != null || open.contains(part)) {
                return null;
            }
            values[part] = compare.value();
        }
        return Arrays.<@Nullable Object>asList(values);
    }

    /** @param product how many prefixes of this length the box has */
    private void expand(Box box, List<@Nullable Object> prefix, long product, long boxCount, List<Stretch> found) {
        PartValues values = prefix.size() < box.parts.length ? box.parts[prefix.size()] : null;
        int count = values == null ? 0 : values.spans().size();
        if (values == null || (product > 1 && count > 1 && product * count * boxCount > MAX_PRODUCT)) {
            found.add(Stretch.of(index, prefix));
            return;
        }
        for (Span span : values.spans()) {
            if (span.isPoint()) {
                prefix.add(span.value());
                expand(box, prefix, product * count, boxCount, found);
                prefix.removeLast();
            } else {
                Key start = index.prefix(prefix);
                KeyRange bytes = span.bytes();
                found.add(new Stretch(
                        new KeyRange(
                                start.plus(bytes.start().bytes()),
                                start.plus(bytes.end().bytes())),
                        false));
            }
        }
    }

    private List<Box> allOf(List<Predicate> filters) {
        Box common = new Box(new PartValues[index.parts().size()]);
        List<Predicate> mixed = new ArrayList<>(0);
        for (Predicate filter : filters) {
            int part = partOf(index, filter);
            if (part >= 0) {
                common = common.with(part, PartValues.passing(index.parts().get(part), filter));
            } else if (filter.onlyColumn().isEmpty()) {
                mixed.add(filter);
            }
        }
        List<Box> all = List.of(common);
        for (Predicate filter : mixed) {
            all = intersect(all, boxesOf(filter));
        }
        return all;
    }

    private List<Box> boxesOf(Predicate mixed) {
        if (mixed instanceof Predicate.And(List<Predicate> operands)) {
            return allOf(operands);
        }
        List<Box> any = new ArrayList<>();
        ((Predicate.Or) mixed).operands().forEach(operand -> any.addAll(allOf(List.of(operand))));
        return any;
    }

    private static List<Box> intersect(List<Box> kept, List<Box> more) {
        if (breadth(kept) > 1 && breadth(kept) * breadth(more) > MAX_PRODUCT) {
            return kept;
        }
        List<Box> common = new ArrayList<>();
        for (Box box : kept) {
            more.forEach(other -> common.add(box.intersect(other)));
        }
        return Lists.filter(common, box -> box.breadth() > 0);
    }

    private static long breadth(List<Box> boxes) {
        return boxes.stream().mapToLong(Box::breadth).sum();
    }
}
