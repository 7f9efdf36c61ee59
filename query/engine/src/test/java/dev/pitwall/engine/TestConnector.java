package dev.pitwall.engine;

import dev.pitwall.source.Connector;
import dev.pitwall.source.SourceContext;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableOptions;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Serves tables that tests make. */
public final class TestConnector implements Connector {
    private static final Map<Long, Function<SourceContext, Table>> OPENERS = new ConcurrentHashMap<>();
    private static final AtomicInteger NEXT_ID = new AtomicInteger();

    /** Defines a table in the session. The opener runs whenever a statement opens it. */
    public static void define(Session session, String name, Function<SourceContext, Table> opener) {
        long id = NEXT_ID.incrementAndGet();
        OPENERS.put(id, opener);
        session.execute("DEFINE TABLE " + name + "(test_table = " + id + ")", Parameters.NONE)
                .close();
    }

    @Override
    public boolean accepts(TableOptions options) {
        return options.integer("test_table").isPresent();
    }

    @Override
    public Table open(TableOptions options, SourceContext context) {
        return OPENERS.get(options.integer("test_table").orElseThrow()).apply(context);
    }
}
