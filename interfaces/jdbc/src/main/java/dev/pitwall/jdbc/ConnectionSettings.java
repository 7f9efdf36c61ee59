package dev.pitwall.jdbc;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.ByteSizes;
import dev.pitwall.engine.EngineOptions;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.sql.DriverPropertyInfo;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads a URL such as {@code jdbc:pitwall:mem:?threads=4&memory=2G}, whose settings win over the properties. */
final class ConnectionSettings {
    static final String URL_PREFIX = "jdbc:pitwall:";

    private static final String THREADS = "threads";
    private static final String MEMORY = "memory";
    private static final String TEMP = "temp";
    private static final String TEMP_LIMIT = "tempLimit";
    private static final int MAX_THREADS = 1024;

    private ConnectionSettings() {}

    static EngineOptions parse(String url, @Nullable Properties properties) {
        EngineOptions options = EngineOptions.defaults();
        for (Map.Entry<String, String> setting : collect(url, properties).entrySet()) {
            options = switch (setting.getKey()) {
                case THREADS -> options.withThreads(parseThreads(setting.getValue()));
                case MEMORY -> options.withMemoryLimit(ByteSizes.parse(setting.getValue()));
                case TEMP -> options.withTempDirectory(parseFolder(setting.getValue()));
                case TEMP_LIMIT -> options.withTempLimit(ByteSizes.parse(setting.getValue()));
                // Pools and tools send these to every driver. An embedded engine has nobody to keep out.
                case "user", "password" -> options;
                default ->
                    throw SqlException.invalid("Unknown connection property: " + setting.getKey())
                            .hint("The properties are threads, memory, temp and tempLimit.");
            };
        }
        return options;
    }

    static DriverPropertyInfo[] describe(String url, @Nullable Properties properties) {
        Map<String, String> settings = collect(url, properties);
        DriverPropertyInfo threads = new DriverPropertyInfo(THREADS, settings.get(THREADS));
        threads.description = "How many threads run one query. The default is one for each core.";
        DriverPropertyInfo memory = new DriverPropertyInfo(MEMORY, settings.get(MEMORY));
        memory.description = "What all queries together may hold, such as 2G. The default is most of the heap.";
        DriverPropertyInfo temp = new DriverPropertyInfo(TEMP, settings.get(TEMP));
        temp.description = "Where rows that do not fit in memory are written. The default is java.io.tmpdir.";
        DriverPropertyInfo tempLimit = new DriverPropertyInfo(TEMP_LIMIT, settings.get(TEMP_LIMIT));
        tempLimit.description = "How much may be written there, or 0 for nothing. The default is 100G.";
        return new DriverPropertyInfo[] {threads, memory, temp, tempLimit};
    }

    private static Map<String, String> collect(String url, @Nullable Properties properties) {
        List<String> parts = List.of(url.split("\\?", 2));
        checkLocation(parts.getFirst());
        Map<String, String> settings = new TreeMap<>();
        if (properties != null) {
            for (String name : properties.stringPropertyNames()) {
                settings.put(name, properties.getProperty(name));
            }
            // The names above leave out values that are not strings, such as put("threads", 4).
            properties.forEach((name, value) -> settings.put(name.toString(), value.toString()));
        }
        if (parts.size() > 1 && !parts.getLast().isEmpty()) {
            for (String setting : parts.getLast().split("&", -1)) {
                String[] nameAndValue = setting.split("=", 2);
                settings.put(nameAndValue[0], nameAndValue.length == 2 ? nameAndValue[1] : "");
            }
        }
        return settings;
    }

    private static void checkLocation(String location) {
        String inMemory = URL_PREFIX + "mem:";
        if (location.equals(inMemory)) {
            return;
        }
        SqlException refusal;
        if (location.startsWith(inMemory)) {
            refusal = SqlException.invalid("Only settings may follow " + inMemory + ", after a question mark");
        } else if (location.startsWith(URL_PREFIX + "//")) {
            refusal = SqlException.unsupported("Connecting to a server (jdbc:pitwall://HOST:PORT/DATABASE)");
        } else {
            refusal = SqlException.unsupported("A database in a folder (jdbc:pitwall:DIR)");
        }
        throw refusal.hint("To query files, use " + inMemory + " or " + inMemory + "?threads=4&memory=2G.");
    }

    private static Path parseFolder(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw SqlException.invalid("temp must name a folder: " + e.getMessage());
        }
    }

    private static int parseThreads(String text) {
        int threads = text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
        if (threads < 1 || threads > MAX_THREADS) {
            throw SqlException.invalid("threads must be a number from 1 to " + MAX_THREADS + ", not '" + text + "'");
        }
        return threads;
    }
}
