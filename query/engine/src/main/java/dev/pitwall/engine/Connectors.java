package dev.pitwall.engine;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.source.Connector;
import dev.pitwall.source.SourceContext;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableOptions;
import java.util.List;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** The connectors on the class path. They are loaded when the first table is opened, so start-up never pays for them. */
final class Connectors {
    private @Nullable List<Connector> loaded;

    Table open(TableOptions options, SourceContext context) {
        for (Connector connector : all()) {
            if (connector.accepts(options)) {
                return connector.open(options, context);
            }
        }
        throw SqlException.invalid("No connector reads a table with these options")
                .because(all().isEmpty() ? "The class path has no connector." : "They do not say where its rows are.")
                .hint("A table of files needs a path, as in DEFINE TABLE sales(path = 'sales.csv').");
    }

    private synchronized List<Connector> all() {
        if (loaded == null) {
            // Not the thread's context loader: a tool that loads the JDBC driver keeps it in a loader of its own.
            loaded = ServiceLoader.load(Connector.class, Connector.class.getClassLoader()).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();
        }
        return loaded;
    }
}
