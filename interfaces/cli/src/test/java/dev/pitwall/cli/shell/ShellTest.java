package dev.pitwall.cli.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The prompt, in a process of its own under a real terminal. */
class ShellTest {
    private static final String READY = "pitwall>$";
    private static final String ENDLESS = "SELECT SUM(a * b * c) FROM UNNEST(GENERATE_ARRAY(1.0, 9000)) a,"
            + " UNNEST(GENERATE_ARRAY(1.0, 9000)) b, UNNEST(GENERATE_ARRAY(1.0, 9000)) c;";

    @TempDir
    Path home;

    @AutoClose
    Tmux terminal;

    @BeforeEach
    void start() throws Exception {
        Files.writeString(home.resolve("laps.csv"), "driver,lap_time\nAda,71\n");
        Files.writeString(home.resolve("start"), """
                '%s/bin/java' --enable-native-access=ALL-UNNAMED -Dpitwall.terminals=in,out,err -cp '%s' dev.pitwall.cli.Main
                echo "status $?"
                """.formatted(
                        System.getProperty("java.home"), System.getProperty("java.class.path")));
        terminal = new Tmux(home);
        launch();
    }

    @Test
    void runsAnEntryOfSeveralLinesExactlyAsTyped() throws Exception {
        terminal.enter("SELECT 1 != 2 AS differs,");
        terminal.await("->$");
        terminal.enter("'a\\\\b  !!' AS text;");
        assertThat(terminal.await("1 row in \\d.*\n" + READY)).contains("| true    | a\\b  !! |");
    }

    @Test
    void outlivesAnErrorAndObeysItsCommands() throws Exception {
        terminal.enter("SELECT nothing;");
        terminal.await("(?s)Unrecognized name: nothing.*" + READY);
        terminal.enter("help");
        terminal.await("(?s)Cancel the running query.*" + READY);
        terminal.enter("format jsonl");
        terminal.await("jsonl\n" + READY);
        terminal.enter("SELECT 7 AS n;");
        terminal.await("(?s)\\{\"n\":7}.*" + READY);
        terminal.enter("quit");
        terminal.await("status 0");
    }

    @Test
    void controlCCancelsOnlyTheQueryOrTheEntry() throws Exception {
        terminal.enter(ENDLESS + " SELECT 'never' || ' run';");
        terminal.await("\\d\\.\\d\\d s");
        terminal.press("C-c");
        assertThat(terminal.await("CANCELLED.*\n" + READY))
                .doesNotContain("never run")
                .doesNotContainPattern("\\d\\.\\d\\d s");
        terminal.type("SELECT unwanted");
        terminal.await("unwanted$");
        terminal.press("C-c");
        terminal.await(READY);
        terminal.enter("SELECT 6 * 7;");
        terminal.await("\\| 42 \\|");
    }

    @Test
    void completesPathsAndColumns() throws Exception {
        terminal.type("SELECT * FROM 'la");
        terminal.press("Tab");
        terminal.await("FROM 'laps.csv'$");
        terminal.enter(";");
        terminal.await("(?s)Ada.*" + READY);
        terminal.type("SELECT MAX(lap_");
        terminal.press("Tab");
        terminal.await("SELECT MAX\\(lap_time$");
    }

    @Test
    void keepsAPrivateHistory() throws Exception {
        terminal.enter("SELECT 'kept  whole';");
        terminal.await("(?s)1 row.*" + READY);
        terminal.press("C-d");
        terminal.await("status 0");
        assertThat(Files.getPosixFilePermissions(home.resolve(".pitwall_history")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        launch();
        terminal.press("Up");
        terminal.await("pitwall> SELECT 'kept  whole';$");
    }

    private void launch() throws Exception {
        terminal.enter("sh start");
        terminal.await(READY);
    }
}
