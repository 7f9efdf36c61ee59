package dev.pitwall.plan.node;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The list operations that passes over plans keep needing. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> concat(Collection<? extends T> first, Collection<? extends T> second) {
        List<T> both = new ArrayList<>(first.size() + second.size());
        both.addAll(first);
        both.addAll(second);
        return both;
    }

    public static <T, R> List<R> map(Collection<T> items, Function<? super T, ? extends R> mapper) {
        List<R> mapped = new ArrayList<>(items.size());
        for (T item : items) {
            mapped.add(mapper.apply(item));
        }
        return mapped;
    }

    /** A map from each key to the value in the same place. */
    public static <K, V> Map<K, V> zip(List<K> keys, List<V> values) {
        Map<K, V> pairs = new HashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            pairs.put(keys.get(i), values.get(i));
        }
        return pairs;
    }

    public static <T> List<T> filter(Collection<T> items, java.util.function.Predicate<? super T> test) {
        List<T> kept = new ArrayList<>();
        for (T item : items) {
            if (test.test(item)) {
                kept.add(item);
            }
        }
        return kept;
    }
}
