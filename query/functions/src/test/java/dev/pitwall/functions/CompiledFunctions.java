package dev.pitwall.functions;

import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds the annotated methods by walking the compiled classes, which is what the index saves the library from doing. */
final class CompiledFunctions {
    private CompiledFunctions() {}

    /** Each class that defines functions, by its name within the package, with its annotations. */
    static SortedMap<String, List<SqlFunction>> annotations() throws Exception {
        Path folder = Path.of(SqlFunction.class.getResource("SqlFunction.class").toURI())
                .getParent();
        SortedMap<String, List<SqlFunction>> found = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                String name = folder.relativize(file)
                        .toString()
                        .replace(".class", "")
                        .replace(java.io.File.separatorChar, '.');
                for (Method method :
                        Class.forName("dev.pitwall.functions." + name).getDeclaredMethods()) {
                    if (method.isAnnotationPresent(SqlFunction.class)) {
                        found.computeIfAbsent(name, _ -> new ArrayList<>())
                                .add(method.getAnnotation(SqlFunction.class));
                    }
                }
            }
        }
        return found;
    }

    static String index() throws Exception {
        StringBuilder text = new StringBuilder();
        annotations().forEach((name, annotations) -> {
            SortedSet<String> names = new TreeSet<>();
            annotations.forEach(annotation -> names.addAll(List.of(annotation.value())));
            text.append(name).append(' ').append(String.join(" ", names)).append('\n');
        });
        return text.toString();
    }
}
