package dev.pitwall.engine.definition;

import dev.pitwall.source.TableOptions;
import dev.pitwall.sql.tree.Definition;

/** What a name in FROM stands for in a session. */
public sealed interface Defined permits Defined.Files, Defined.View, TemporaryTable {
    default Definition.Kind kind() {
        return this instanceof View ? Definition.Kind.VIEW : Definition.Kind.TABLE;
    }

    /** From DEFINE TABLE. Only options are kept, so each statement sees the files as they then are. */
    record Files(TableOptions options) implements Defined {}

    record View(Definition.View syntax) implements Defined {}
}
