package dev.pitwall.core.type;

/** A field of a struct or a column of a result. An anonymous one has the empty name. */
public record Field(String name, Type type) {
    @Override
    public String toString() {
        return name.isEmpty() ? type.toString() : name + " " + type;
    }
}
