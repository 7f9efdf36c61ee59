package dev.pitwall.engine.cache;

import dev.pitwall.engine.definition.Definitions;
import dev.pitwall.engine.statement.StatementContext;
import dev.pitwall.tables.layout.SchemaVersion;
import dev.pitwall.tables.transaction.Reading;
import java.util.HashSet;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a plan takes for granted. It is filled in while the plan is made, and unchanged once that is kept. */
public final class Premises {
    /** Those that none of the session's own objects had. */
    private final Set<String> names = new HashSet<>();

    /** Null if the statement never looked at the database. */
    private @Nullable SchemaVersion version;

    private long statisticsGeneration;

    /** Ends the making of a plan to keep, since it uses what may differ next time under one schema, such as a file. */
    public static final class Fleeting extends RuntimeException {
        private static final long serialVersionUID = 1;

        public Fleeting() {
            super(null, null, false, false);
        }
    }

    /** Says that a name was sought among the session's own objects. */
    public void sought(String name, Definitions own) {
        if (isOwn(name, own)) {
            throw new Fleeting();
        }
        names.add(name);
    }

    /** Says that the statement looked at the database. */
    public void saw(SchemaVersion seen) {
        if (version == null) {
            version = seen;
            statisticsGeneration = seen.statistics().generation();
        }
    }

    boolean holdIn(StatementContext context) {
        Definitions own = context.definitions();
        if (!own.tables().isEmpty() || !own.functions().isEmpty()) {
            for (String name : names) {
                if (isOwn(name, own)) {
                    return false;
                }
            }
        }
        if (version == null) {
            return true;
        }
        Reading reading = context.reading().orElse(null);
        return reading != null
                && reading.version() == version
                && version.statistics().generation() == statisticsGeneration;
    }

    /** When the schema was committed. Empty if the statement never looked at the database. */
    OptionalLong schemaSince() {
        return version == null ? OptionalLong.empty() : OptionalLong.of(version.since());
    }

    /** Whether no statement that starts from now on will find the other's to hold. */
    boolean outdate(Premises other) {
        return version != null
                && other.version != null
                && (version.since() > other.version.since() || statisticsGeneration > other.statisticsGeneration);
    }

    private static boolean isOwn(String name, Definitions own) {
        return own.tables().containsKey(name) || own.functions().containsKey(name);
    }
}
