package dev.pitwall.cli;

import static java.util.Objects.requireNonNullElse;

import dev.pitwall.cli.format.Format;
import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.ByteSizes;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.engine.Parameters;
import dev.pitwall.tables.catalog.DatabaseName;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reads the command line. Picocli's model is built by hand, because its annotations would slow every start. */
final class OptionParser {
    private static final int MOST_THREADS = 1024;
    private static final String DATA_FOLDER = "pitwall-data";
    private static final String SEE_HELP = "pitwall --help lists the options.";

    /** Parts of Pitwall's design that this version lacks, which deserve a better answer than a typing mistake gets. */
    private static final List<String> PLANNED_OPTIONS = List.of("--server", "--detach");

    private static final List<String> PLANNED_COMMANDS =
            List.of("serve", "worker", "cluster", "jobs", "advise", "backup", "restore", "dump", "check", "certs");

    private OptionParser() {}

    static Options parse(String... arguments) {
        CommandLine command = command();
        try {
            ParseResult given = command.parseArgs(arguments);
            return new Options(
                    task(given, command),
                    Format.named(given.matchedOptionValue("--format", "table")),
                    parameters(given.matchedOptionValue("--param", new String[0])),
                    engine(given),
                    given.matchedOptionValue("--database", DatabaseName.MAIN.id()));
        } catch (UnmatchedArgumentException failure) {
            throw refusal(failure.getUnmatched().getFirst(), command);
        } catch (ParameterException failure) {
            throw SqlException.invalid(String.valueOf(failure.getMessage())).hint(SEE_HELP);
        }
    }

    static String version() {
        return "Pitwall "
                + requireNonNullElse(OptionParser.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }

    private static CommandLine command() {
        CommandSpec spec = CommandSpec.create().name("pitwall").interpolateVariables(false);
        spec.addOption(text("-c", "SQL", "Run these statements."));
        spec.addOption(text("-f", "FILE", "Run the statements in a file, or on stdin if FILE is -."));
        spec.addOption(text("--data", "DIR", "Where tables are stored. The default is ./" + DATA_FOLDER + "."));
        spec.addOption(flag("Store nothing on disk.", "--in-memory"));
        spec.addOption(text("--database", "NAME", "The database to use. The default is main."));
        spec.addOption(flag("Refuse all that Cloud Spanner would refuse.", "--strict"));
        spec.addOption(text("--format", "FORMAT", "table (the default), csv or jsonl."));
        spec.addOption(OptionSpec.builder("--param")
                .paramLabel("NAME=VALUE")
                .type(String[].class)
                .description("Give @NAME a value, of the type that its place calls for. May be repeated.")
                .build());
        spec.addOption(text("--memory", "SIZE", "What queries may hold, such as 512M or 4G."));
        spec.addOption(text("--temp", "DIR", "Where rows that do not fit in memory are written."));
        spec.addOption(text("--temp-limit", "SIZE", "How much may be written there. The default is 100G."));
        spec.addOption(text("--threads", "COUNT", "How many threads run a query. The default is one for each core."));
        spec.addOption(flag("Print this help.", "-h", "--help"));
        spec.addOption(flag("Print the version.", "--version"));
        spec.usageMessage()
                .sortOptions(false)
                .customSynopsis("pitwall [OPTION]... [-c SQL | -f FILE]", "       pitwall classpath")
                .description(
                        "",
                        "Runs GoogleSQL. With no -c or -f it opens a prompt, or reads a script from stdin if that is"
                                + " not a terminal. classpath prints the class path of the JDBC driver.",
                        "")
                .footer(
                        "",
                        "Example:",
                        "  pitwall -c \"SELECT city, SUM(amount) FROM 'examples/sales.csv' GROUP BY city\"",
                        "",
                        "PITWALL_JAVA_OPTIONS passes options to the JVM, such as -Xmx16g.");
        // SQL may begin with a hint, @{...}, which picocli would take for a file of arguments.
        return new CommandLine(spec).setExpandAtFiles(false);
    }

    private static OptionSpec text(String name, String label, String description) {
        return OptionSpec.builder(name)
                .paramLabel(label)
                .type(String.class)
                .description(description)
                .build();
    }

    private static OptionSpec flag(String description, String... names) {
        return OptionSpec.builder(names).description(description).build();
    }

    private static SqlException refusal(String argument, CommandLine command) {
        String name = argument.replaceFirst("(?s)=.*", "");
        if (PLANNED_OPTIONS.contains(name) || PLANNED_COMMANDS.contains(argument)) {
            return SqlException.unsupported("pitwall " + name)
                    .because("This version runs in one process. It has no server and no jobs.");
        }
        if (name.startsWith("-")) {
            return SqlException.invalid("Unknown option: " + name)
                    .hint(Spelling.didYouMean(
                                    name, command.getCommandSpec().optionsMap().keySet())
                            .orElse(SEE_HELP));
        }
        return SqlException.invalid("Unexpected argument: " + argument)
                .hint("SQL goes after -c, in quotes, and a script's file after -f.");
    }

    private static Options.Task task(ParseResult given, CommandLine command) {
        if (given.hasMatchedOption("--help")) {
            return new Options.Print(command.getUsageMessage(Ansi.OFF));
        }
        if (given.hasMatchedOption("--version")) {
            return new Options.Print(version() + "\n");
        }
        if (given.hasMatchedOption("-c")) {
            if (given.hasMatchedOption("-f")) {
                throw SqlException.invalid("-c and -f cannot be used together");
            }
            return new Options.RunSql(given.matchedOptionValue("-c", ""));
        }
        String path = given.matchedOptionValue("-f", "-");
        return path.equals("-") ? new Options.RunStdin(!given.hasMatchedOption("-f")) : new Options.RunFile(path);
    }

    private static Parameters parameters(String[] assignments) {
        Map<String, Parameters.Value> named = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String assignment : assignments) {
            int nameStart = assignment.startsWith("@") ? 1 : 0;
            int equals = assignment.indexOf('=');
            if (equals <= nameStart) {
                throw SqlException.invalid("--param needs NAME=VALUE, not " + assignment);
            }
            String name = assignment.substring(nameStart, equals);
            if (named.put(name, new Parameters.Untyped(assignment.substring(equals + 1))) != null) {
                throw SqlException.invalid("--param " + name + " is given twice");
            }
        }
        return new Parameters(named, List.of());
    }

    private static EngineOptions engine(ParseResult given) {
        EngineOptions options = EngineOptions.defaults().withStrict(given.hasMatchedOption("--strict"));
        if (!given.hasMatchedOption("--in-memory")) {
            options = options.withDataFolder(dataFolder(given.matchedOptionValue("--data", DATA_FOLDER)));
        } else if (given.hasMatchedOption("--data")) {
            throw SqlException.invalid("--data and --in-memory cannot be used together");
        }
        if (given.hasMatchedOption("--threads")) {
            options = options.withThreads(threads(given.matchedOptionValue("--threads", "")));
        }
        if (given.hasMatchedOption("--memory")) {
            options = options.withMemoryLimit(memory(given.matchedOptionValue("--memory", ""), options));
        }
        if (given.hasMatchedOption("--temp")) {
            options = options.withTempDirectory(Path.of(given.matchedOptionValue("--temp", "")));
        }
        if (given.hasMatchedOption("--temp-limit")) {
            options = options.withTempLimit(ByteSizes.parse(given.matchedOptionValue("--temp-limit", "")));
        } else if (given.hasMatchedOption("--in-memory") && !given.hasMatchedOption("--temp")) {
            options = options.withTempLimit(0);
        }
        return options;
    }

    private static Path dataFolder(String text) {
        if (text.isEmpty()) { // As from a shell variable that is not set.
            throw SqlException.invalid("--data needs the name of a folder");
        }
        return Path.of(text);
    }

    private static int threads(String text) {
        int count = text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
        if (count < 1 || count > MOST_THREADS) {
            throw SqlException.invalid("--threads needs a number from 1 to " + MOST_THREADS + ", not " + text);
        }
        return count;
    }

    /** The default budget is also the largest that the heap can honour. */
    private static long memory(String text, EngineOptions defaults) {
        long bytes = ByteSizes.parse(text);
        if (bytes == 0) {
            throw SqlException.invalid("--memory must be more than 0");
        }
        if (bytes > defaults.memoryLimitBytes()) {
            throw SqlException.invalid("--memory " + text + " is more than the Java heap has room for")
                    .because("With this heap, queries can hold " + ByteSizes.format(defaults.memoryLimitBytes()) + ".")
                    .hint("If the machine has the memory, set PITWALL_JAVA_OPTIONS=-Xmx"
                            + 2 * Math.ceilDiv(bytes, 1 << 20) + "m.");
        }
        return bytes;
    }
}
