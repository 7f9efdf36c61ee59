package dev.pitwall.parquet.schema;

import static dev.pitwall.parquet.encoding.Problems.malformed;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.StructType;
import dev.pitwall.parquet.schema.Shape.Leaf;
import dev.pitwall.parquet.schema.Shape.Levels;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.SchemaElement;

/** Reads the footer's flattened tree, by the format's rules for lists and maps and for their legacy layouts. */
final class SchemaReader {
    private static final int MAX_DEPTH = 100;

    private final Iterator<SchemaElement> elements;
    private final List<Leaf> leaves = new ArrayList<>();

    private record Node(SchemaElement element, List<Node> children) {
        String name() {
            return requireNonNull(element.getName());
        }

        boolean isRepeated() {
            return element.getRepetition_type() == FieldRepetitionType.REPEATED;
        }

        boolean isList() {
            return element.getLogicalType() != null
                    ? element.getLogicalType().isSetLIST()
                    : element.getConverted_type() == ConvertedType.LIST;
        }

        /** MAP_KEY_VALUE belongs on the entries, but some writers put it on the map itself. */
        boolean isMap() {
            return (element.getLogicalType() != null && element.getLogicalType().isSetMAP())
                    || element.getConverted_type() == ConvertedType.MAP
                    || (element.getConverted_type() == ConvertedType.MAP_KEY_VALUE && wrapsRepeatedField());
        }

        boolean wrapsRepeatedField() {
            return children.size() == 1 && children.getFirst().isRepeated();
        }
    }

    SchemaReader(List<SchemaElement> elements) {
        this.elements = elements.iterator();
    }

    Schema read() {
        Node root = readNode(0);
        if (elements.hasNext()) {
            throw malformed("the schema has fields outside its root");
        }
        List<Schema.Column> columns = new ArrayList<>();
        for (Node node : root.children()) {
            Shape shape = field(node, new Levels(0, 0, 0));
            String note = shape instanceof Leaf ? LeafTypes.describe(node.element()) : node.isMap() ? "MAP" : "";
            columns.add(new Schema.Column(node.name(), shape, note));
        }
        return new Schema(List.copyOf(columns), List.copyOf(leaves));
    }

    private Node readNode(int depth) {
        if (depth > MAX_DEPTH) {
            throw SqlException.unsupported("a schema over " + MAX_DEPTH + " levels deep");
        }
        if (!elements.hasNext()) {
            throw malformed("the schema ends before its last field");
        }
        SchemaElement element = elements.next();
        List<Node> children = new ArrayList<>();
        for (int i = 0; i < element.getNum_children(); i++) {
            children.add(readNode(depth + 1));
        }
        return new Node(element, children);
    }

    /** A field with its own repetition. One that repeats outside any LIST or MAP is a list that is never NULL. */
    private Shape field(Node node, Levels outer) {
        FieldRepetitionType repetition = node.element().getRepetition_type();
        if (repetition == null) {
            throw malformed("the field " + node.name() + " is neither required, optional nor repeated");
        }
        return switch (repetition) {
            case REQUIRED -> content(node, outer);
            case OPTIONAL -> content(node, new Levels(outer.repetition(), outer.exists(), outer.present() + 1));
            case REPEATED -> new Shape.ListOf(content(node, inside(outer)), outer);
        };
    }

    /** A field whose repetition is already part of {@code levels}. */
    private Shape content(Node node, Levels levels) {
        if (node.children().isEmpty()) {
            Leaf leaf = LeafTypes.leaf(node.element(), leaves.size(), levels);
            leaves.add(leaf);
            return leaf;
        }
        if (!node.isList() && !node.isMap()) {
            return struct(node, node.children().stream().map(Node::name).toList(), levels);
        }
        if (!node.wrapsRepeatedField()) {
            throw malformed("the list or map " + node.name() + " does not hold exactly one repeated field");
        }
        Node repeated = node.children().getFirst();
        Shape element =
                node.isList() ? listElement(node, repeated, inside(levels)) : mapEntry(repeated, inside(levels));
        return new Shape.ListOf(element, levels);
    }

    /** Today's layout wraps each element in a repeated group. In older ones, the repeated field is the element. */
    private Shape listElement(Node list, Node repeated, Levels levels) {
        boolean isWrapper = repeated.children().size() == 1
                && !repeated.wrapsRepeatedField()
                && !repeated.name().equals("array")
                && !repeated.name().equals(list.name() + "_tuple");
        return isWrapper ? field(repeated.children().getFirst(), levels) : content(repeated, levels);
    }

    /** A map that stores no values is a set, and reads as the list of its keys. */
    private Shape mapEntry(Node entry, Levels levels) {
        return switch (entry.children().size()) {
            case 1 -> field(entry.children().getFirst(), levels);
            case 2 -> struct(entry, List.of("key", "value"), levels);
            default -> throw malformed("the entries of a map, " + entry.name() + ", are not keys and values");
        };
    }

    private Shape struct(Node node, List<String> names, Levels levels) {
        List<Shape> shapes = new ArrayList<>();
        List<Field> fields = new ArrayList<>();
        for (Node child : node.children()) {
            shapes.add(field(child, levels));
            fields.add(new Field(names.get(fields.size()), shapes.getLast().type()));
        }
        return new Shape.Struct(new StructType(fields), List.copyOf(shapes), levels);
    }

    private static Levels inside(Levels list) {
        return new Levels(list.repetition() + 1, list.present() + 1, list.present() + 1);
    }
}
