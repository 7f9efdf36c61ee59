package dev.pitwall.tables.read;

import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.source.Predicate;
import dev.pitwall.source.Pushdown;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.layout.IndexLayout.Part;
import dev.pitwall.tables.read.PartValues.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where in an index the rows lie that pass some filters. It is a union of boxes, each of which gives the values that each
 * part of the key may have. So {@code a > 1 OR (a = 1 AND b > 2)} is two boxes, and {@code a IN (1, 2) AND b = 3} is one.
 *
 * <p>A filter of one part is kept to exactly, if each part before it has one value. The others may let more rows through.
 */
final class KeySearch {
    /** Filters multiply one another's ranges up to this many. Beyond it, the ranges stay wider. */
    private static final int MAX_PRODUCT = 1 << 16;

    private final IndexLayout index;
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

    private KeySearch(IndexLayout index, List<Predicate> filters) {
        this.index = index;
        this.boxes = allOf(filters);
    }

    /** In the key's order, and apart. */
    static List<Stretch> stretches(IndexLayout index, List<Predicate> filters) {
        return byColumns(index, filters, List.of()).stretches(List.of());
    }

    /** Gives the {@link #stretches} of the rows that also have certain values in some columns of the key. For one thread. */
    static ByValues byColumns(IndexLayout index, List<Predicate> filters, List<Integer> places) {
        List<Integer> parts = Lists.map(places, place -> partOf(index, place));
        List<@Nullable Object> prefix = prefixOf(index, filters, parts);
        if (prefix == null) {
            KeySearch search = new KeySearch(index, filters);
            return values -> search.stretchesOf(parts, values);
        }
        return values -> {
            for (int i = 0; i < parts.size(); i++) {
                prefix.set(parts.get(i), values.get(i));
            }
            return List.of(Stretch.of(index, prefix));
        };
    }

    /** What a search makes of each of these filters, when it has them all. */
    static List<Pushdown> promises(IndexLayout index, List<Predicate> filters) {
        BitSet single = new BitSet();
        for (Predicate filter : filters) {
            boolean oneValue = filter instanceof Predicate.IsNull
                    || (filter instanceof Predicate.Compare compare && compare.relation() == Relation.EQUAL);
            int part = partOf(index, filter);
            if (oneValue && part >= 0) {
                single.set(part);
            }
        }
        return Lists.map(filters, filter -> {
            int part = partOf(index, filter);
            if (part >= 0 && part <= single.nextClearBit(0)) {
                return Pushdown.EXACT;
            }
            return readsKey(index, filter) ? Pushdown.INEXACT : Pushdown.UNSUPPORTED;
        });
    }

    private static boolean readsKey(IndexLayout index, Predicate filter) {
        return switch (filter) {
            case Predicate.And and -> and.operands().stream().anyMatch(operand -> readsKey(index, operand));
            case Predicate.Or or -> or.operands().stream().allMatch(operand -> readsKey(index, operand));
            case Predicate.InRows in -> in.columns().stream().anyMatch(place -> partOf(index, place) >= 0);
            default -> partOf(index, filter) >= 0;
        };
    }

    /** The one part that a filter reads, or -1. */
    private static int partOf(IndexLayout index, Predicate filter) {
        return partOf(index, filter.onlyColumn().orElse(-1));
    }

    private List<Stretch> stretchesOf(List<Integer> parts, List<? extends @Nullable Object> values) {
        List<Stretch> found = new ArrayList<>();
        for (Box whole : boxes) {
            Box box = whole;
            for (int i = 0; i < parts.size(); i++) {
                box = box.with(parts.get(i), PartValues.of(index.parts().get(parts.get(i)), values.get(i)));
            }
            if (box.breadth() > 0) {
                expand(box, new ArrayList<>(), 1, found);
            }
        }
        return boxes.size() == 1 ? found : Stretch.merged(found);
    }

    /** The part of the index's key that holds a column, or -1. */
    static int partOf(IndexLayout index, int place) {
        List<Part> parts = index.parts();
        for (int part = 0; part < parts.size(); part++) {
            if (parts.get(part).place() == place) {
                return part;
            }
        }
        return -1;
    }

    /**
     * The values of the first parts, if the filters give each one but the {@code open} ones and say nothing else, as those of
     * most statements do.
     */
    private static @Nullable List<@Nullable Object> prefixOf(
            IndexLayout index, List<Predicate> filters, List<Integer> open) {
        @Nullable Object[] values = new Object[filters.size() + open.size()];
        for (Predicate filter : filters) {
            if (!(filter instanceof Predicate.Compare compare) || compare.relation() != Relation.EQUAL) {
                return null;
            }
            int part = partOf(index, compare.column());
            if (part < 0 || part >= values.length || values[part] != null || open.contains(part)) {
                return null;
            }
            values[part] = compare.value();
        }
        return Arrays.<@Nullable Object>asList(values);
    }

    /** @param product how many prefixes of this length the box has */
    private void expand(Box box, List<@Nullable Object> prefix, long product, List<Stretch> found) {
        PartValues values = prefix.size() < box.parts.length ? box.parts[prefix.size()] : null;
        int count = values == null ? 0 : values.spans().size();
        if (values == null || (product > 1 && count > 1 && product * count * boxes.size() > MAX_PRODUCT)) {
            found.add(Stretch.of(index, prefix));
            return;
        }
        for (Span span : values.spans()) {
            if (span.isPoint()) {
                prefix.add(span.value());
                expand(box, prefix, product * count, found);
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
