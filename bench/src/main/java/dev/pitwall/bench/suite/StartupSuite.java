package dev.pitwall.bench.suite;

import dev.pitwall.bench.answer.Answer;
import dev.pitwall.bench.answer.Expectation;
import dev.pitwall.bench.database.Database;
import dev.pitwall.bench.race.Trial;
import java.io.BufferedReader;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "startup", description = "A new process that answers SELECT 1: ./pitwall, and a JVM with DuckDB.")
public final class StartupSuite extends Suite {
    @Override
    List<Trial> setUp(List<Database> databases) {
        require(warmUpPasses > 0, "--warm-up must be at least 1, because the first ./pitwall may have to build");
        return List.of(new SelectOne("SELECT 1"));
    }

    private record SelectOne(String name) implements Trial {
        @Override
        public Callable<Answer> prepare(Database database) {
            ProcessBuilder command = new ProcessBuilder(database.commandFor("SELECT 1")).redirectErrorStream(true);
            return () -> run(command);
        }

        @Override
        public Expectation expectation(Database reference) {
            return Expectation.inAnyOrder(Answer.of("printed 1", true));
        }

        private static Answer run(ProcessBuilder command) throws IOException, InterruptedException, SQLException {
            Process process = command.start();
            try (BufferedReader output = process.inputReader()) {
                List<String> lines = output.readAllLines();
                if (process.waitFor() != 0) {
                    throw new SQLException(String.join("\n", lines));
                }
                // The value may stand in a drawn table.
                return Answer.of("printed 1", lines.stream().anyMatch(line -> line.matches("\\W*1\\W*")));
            }
        }
    }
}
