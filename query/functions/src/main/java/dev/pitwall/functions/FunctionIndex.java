package dev.pitwall.functions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.ScalarType;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Which classes define which scalar functions. Reading every method's annotation would take longer than a short query
 * does, so a look-up reads only the classes that the index names.
 */
final class FunctionIndex {
    /** Each line holds a class's name within this package, and then the names of its functions. */
    static final String RESOURCE = "index.txt";

    private static final Map<String, List<String>> CLASSES = load();

    private FunctionIndex() {}

    static Set<String> names() {
        return CLASSES.keySet();
    }

    /** Overloads that have this as their first name come first, so that a tie goes to them. */
    static List<ScalarOverload> overloads(String name) {
        List<ScalarOverload> overloads = new ArrayList<>();
        List<ScalarOverload> borrowed = new ArrayList<>();
        for (String className : CLASSES.getOrDefault(name, List.of())) {
            for (Method method : classNamed(className).getDeclaredMethods()) {
                SqlFunction annotation = method.getAnnotation(SqlFunction.class);
                if (annotation != null && Arrays.asList(annotation.value()).contains(name)) {
                    List<ScalarOverload> read = OverloadReader.read(name, method, annotation);
                    (annotation.value()[0].equals(name) ? overloads : borrowed).addAll(read);
                }
            }
        }
        // Reflection gives methods in no fixed order.
        Comparator<ScalarOverload> order = (a, b) -> Arrays.compare(rank(a.signature()), rank(b.signature()));
        overloads.sort(order);
        borrowed.sort(order);
        overloads.addAll(borrowed);
        return List.copyOf(overloads);
    }

    private static int[] rank(Signature signature) {
        int[] ranks = new int[signature.arguments().size() + 1];
        for (int i = 0; i < signature.arguments().size(); i++) {
            ranks[i] = rank(signature.arguments().get(i).type());
        }
        ranks[ranks.length - 1] = rank(signature.result()) - Byte.MAX_VALUE;
        return ranks;
    }

    private static int rank(TypePattern pattern) {
        int scalars = ScalarType.values().length;
        if (pattern instanceof TypePattern.Exact(ScalarType scalar)) {
            return scalar.ordinal();
        }
        return pattern instanceof TypePattern.Exact(ArrayType(ScalarType element))
                ? scalars + element.ordinal()
                : 2 * scalars;
    }

    private static Class<?> classNamed(String name) {
        try {
            String fullName = FunctionIndex.class.getPackageName() + "." + name;
            return Class.forName(fullName, false, FunctionIndex.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("The function index is stale", e);
        }
    }

    private static Map<String, List<String>> load() {
        Map<String, List<String>> classes = new HashMap<>();
        try (InputStream index = requireNonNull(FunctionIndex.class.getResourceAsStream(RESOURCE))) {
            for (String line : new String(index.readAllBytes(), UTF_8).split("\n", 0)) {
                String[] words = line.strip().split(" ", 0);
                for (int i = 1; i < words.length; i++) {
                    classes.computeIfAbsent(words[i], _ -> new ArrayList<>()).add(words[0]);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return classes;
    }
}
