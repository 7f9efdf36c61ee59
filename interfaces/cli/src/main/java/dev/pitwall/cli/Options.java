package dev.pitwall.cli;

import dev.pitwall.cli.format.Format;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.engine.Parameters;

/** What the command line asks for. */
record Options(Task task, Format format, Parameters parameters, EngineOptions engine, String database) {
    sealed interface Task {}

    /** Text for stdout, such as the help. */
    record Print(String text) implements Task {}

    record RunSql(String sql) implements Task {}

    record RunFile(String path) implements Task {}

    /** The prompt if stdin is a terminal, and otherwise the script on it. */
    record RunStdin(boolean mayPrompt) implements Task {}
}
