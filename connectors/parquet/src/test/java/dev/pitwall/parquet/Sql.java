package dev.pitwall.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.engine.Engine;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.engine.Parameters;
import dev.pitwall.engine.Result;
import dev.pitwall.engine.Session;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Queries a file through the engine. Values come in the plain forms of {@link Tables#plain}. */
final class Sql {
    private Sql() {}

    /** The rows of a query that calls the file {@code t}. Both execution modes must give them. */
    static List<List<Object>> rows(String query, Path file) {
        try (Engine engine = new Engine(EngineOptions.defaults().withThreads(2).withDirectory(file.getParent()));
                Session session = engine.openSession()) {
            run(session, "DEFINE TABLE t(path = '" + file.getFileName() + "')");
            run(session, "SET execution_mode = 'centralized'");
            List<List<Object>> rows = run(session, query);
            run(session, "SET execution_mode = 'distributed'");
            assertThat(run(session, query)).as("distributed").containsExactlyInAnyOrderElementsOf(rows);
            return rows;
        }
    }

    private static List<List<Object>> run(Session session, String sql) {
        List<List<Object>> rows = new ArrayList<>();
        try (Result result = session.execute(sql, Parameters.NONE)) {
            for (Batch batch = result.next(); batch != null; batch = result.next()) {
                for (int row : Rows.range(0, batch.rowCount())) {
                    rows.add(batch.columns().stream()
                            .map(column -> Tables.plain(column.get(row)))
                            .toList());
                }
            }
        }
        return rows;
    }
}
