package dev.pitwall.cli.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.engine.Engine;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.engine.Parameters;
import dev.pitwall.engine.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jline.reader.Candidate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqlCompleterTest {
    @TempDir
    Path folder;

    private Engine engine;
    private Session session;
    private SqlCompleter completer;

    @BeforeEach
    void open() throws IOException {
        Files.createDirectory(folder.resolve("race data"));
        Files.writeString(folder.resolve("race data/monaco's.csv"), "lap_time,pit stop\n71,2\n");
        Files.writeString(folder.resolve(".hidden.csv"), "a\n1\n");
        engine = new Engine(EngineOptions.defaults().withDirectory(folder));
        session = engine.openSession();
        completer = new SqlCompleter(session, () -> true, folder);
    }

    @AfterEach
    void close() {
        session.close();
        engine.close();
    }

    @Test
    void keywordsAndFunctionsFollowTheTypedCase() {
        assertThat(complete("sele|")).containsExactly("select");
        assertThat(complete("SELECT 1+COALE|")).containsExactly("COALESCE");
    }

    @Test
    void tablesAndTheirColumns() {
        session.execute("DEFINE TABLE monaco(path = \"race data/monaco's.csv\")", Parameters.NONE)
                .close();
        assertThat(complete("FROM mona|")).containsExactly("monaco");
        assertThat(complete("SELECT m.LAP_| FROM monaco m")).containsExactly("lap_time");
        assertThat(complete("SELECT `pit|")).containsExactly("pit stop`");
    }

    @Test
    void storedTablesOnceTheStoreIsOpen() {
        session.execute("CREATE TABLE stints (stint_id INT64) PRIMARY KEY (stint_id)", Parameters.NONE)
                .close();
        assertThat(complete("FROM stin|")).containsExactly("stint_id", "stints");
        completer = new SqlCompleter(session, () -> false, folder);
        assertThat(complete("FROM stin|")).isEmpty();
    }

    @Test
    void columnsOfEarlierResults() {
        completer.rememberColumns(List.of("Tyre_Age", ""));
        assertThat(complete("SELECT 'it\\'s', tyre|")).containsExactly("Tyre_Age");
    }

    @Test
    void pathsInsideQuotes() {
        assertThat(complete("FROM '|")).containsExactly("race data/");
        assertThat(complete("FROM '.|")).containsExactly(".hidden.csv'");
        assertThat(complete("FROM 'race data/m|")).containsExactly("race data/monaco\\'s.csv'");
        assertThat(complete("FROM \"race data/m|\"")).containsExactly("race data/monaco's.csv");
        assertThat(complete("WHERE a = 'no/such|")).isEmpty();
    }

    /** A bar marks the cursor. */
    private List<String> complete(String entry) {
        WordAtCursor word = WordAtCursor.of(entry.replace("|", ""), entry.indexOf('|'));
        return completer.candidates(word).stream().map(Candidate::value).toList();
    }
}
