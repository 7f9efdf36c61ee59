package dev.pitwall.engine.strict;

import dev.pitwall.sql.tree.Node;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parts of a syntax tree's node. They are found by reflection, so a new kind of node can hide nothing from a check. */
final class Parts {
    private static final ClassValue<List<Method>> ACCESSORS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
            return type.isRecord() && type.getPackageName().equals(Node.class.getPackageName())
                    ? Stream.of(type.getRecordComponents())
                            .map(RecordComponent::getAccessor)
                            .toList()
                    : List.of();
        }
    };

    private Parts() {}

    /** The nearest nodes within it, in the order of its components. */
    static List<Node> of(Node node) {
        List<Node> parts = new ArrayList<>();
        addComponents(node, parts);
        return parts;
    }

    private static void addComponents(Object whole, List<Node> parts) {
        for (Method accessor : ACCESSORS.get(whole.getClass())) {
            try {
                add(accessor.invoke(whole), parts);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(e.getMessage(), e);
            }
        }
    }

    private static void add(@Nullable Object value, List<Node> parts) {
        switch (value) {
            case null -> {}
            case Node node -> parts.add(node);
            case List<?> list -> list.forEach(item -> add(item, parts));
            default -> addComponents(value, parts);
        }
    }
}
