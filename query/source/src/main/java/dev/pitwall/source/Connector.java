package dev.pitwall.source;

/** Opens the tables that a path, {@code read_file} or DEFINE TABLE describes. Found by {@code ServiceLoader}. */
public interface Connector {
    /** Whether these options are meant for this connector, be they right or wrong. */
    boolean accepts(TableOptions options);

    /** Opens the table, and refuses by name any option that it does not know. */
    Table open(TableOptions options, SourceContext context);
}
