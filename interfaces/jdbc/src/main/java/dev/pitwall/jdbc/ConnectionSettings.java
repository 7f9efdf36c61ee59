package dev.pitwall.jdbc;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.ByteSizes;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.tables.catalog.DatabaseName;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.sql.DriverPropertyInfo;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a URL such as {@code jdbc:pitwall:data?threads=4&memory=2G} says. Its settings win over the properties.
 *
 * @param location the same for all URLs that name the same stored tables
 */
record ConnectionSettings(String location, EngineOptions engine, String database) {
    static final String URL_PREFIX = "jdbc:pitwall:";

    private static final String IN_MEMORY = "mem:";
    private static final String DATABASE = "database";
    private static final String STRICT = "strict";
    private static final String THREADS = "threads";
    private static final String MEMORY = "memory";
    private static final String TEMP = "temp";
    private static final String TEMP_LIMIT = "tempLimit";
    private static final int MAX_THREADS = 1024;

    static ConnectionSettings parse(String url, @Nullable Properties properties) {
        String location = location(url.split("\\?", 2)[0].substring(URL_PREFIX.length()));
        EngineOptions options = EngineOptions.defaults();
        if (!location.startsWith(IN_MEMORY)) {
            options = options.withDataFolder(Path.of(location));
        }
        Map<String, String> settings = collect(url, properties);
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            options = switch (setting.getKey()) {
                case DATABASE -> options;
                case STRICT -> options.withStrict(parseStrict(setting.getValue()));
                case THREADS -> options.withThreads(parseThreads(setting.getValue()));
                case MEMORY -> options.withMemoryLimit(ByteSizes.parse(setting.getValue()));
                case TEMP -> options.withTempDirectory(parseFolder(setting.getValue()));
                case TEMP_LIMIT -> options.withTempLimit(ByteSizes.parse(setting.getValue()));
                // Pools and tools send these to every driver. An embedded engine has nobody to keep out.
                case "user", "password" -> options;
                default ->
                    throw SqlException.invalid("Unknown connection property: " + setting.getKey())
                            .hint("The properties are database, strict, threads, memory, temp and tempLimit.");
            };
        }
        return new ConnectionSettings(
                location,
                options,
                DatabaseName.parse(settings.getOrDefault(DATABASE, DatabaseName.MAIN.id()))
                        .fullName());
    }

    static DriverPropertyInfo[] describe(String url, @Nullable Properties properties) {
        Map<String, String> settings = collect(url, properties);
        return new DriverPropertyInfo[] {
            property(settings, DATABASE, "The database to use. The default is main."),
            property(settings, STRICT, "true to refuse all that Cloud Spanner would refuse."),
            property(settings, THREADS, "How many threads run one query. The default is one for each core."),
            property(
                    settings,
                    MEMORY,
                    "What all queries together may hold, such as 2G. The default is most of the heap."),
            property(
                    settings, TEMP, "Where rows that do not fit in memory are written. The default is java.io.tmpdir."),
            property(settings, TEMP_LIMIT, "How much may be written there, or 0 for nothing. The default is 100G.")
        };
    }

    private static DriverPropertyInfo property(Map<String, String> settings, String name, String description) {
        DriverPropertyInfo property = new DriverPropertyInfo(name, settings.get(name));
        property.description = description;
        return property;
    }

    private static Map<String, String> collect(String url, @Nullable Properties properties) {
        List<String> parts = List.of(url.split("\\?", 2));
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

    /** A folder's is its path with no links in it, whether or not it exists yet. */
    private static String location(String written) {
        String forms = "Write " + URL_PREFIX + "DIR for a folder, or " + URL_PREFIX + IN_MEMORY + " for memory.";
        if (written.startsWith(IN_MEMORY)) {
            if (!written.substring(IN_MEMORY.length()).matches("[\\w.-]*")) {
                throw SqlException.invalid("Only a name, and settings after a question mark, may follow " + IN_MEMORY);
            }
            return written;
        }
        if (written.startsWith("//")) {
            throw SqlException.unsupported("Connecting to a server (jdbc:pitwall://HOST:PORT/DATABASE)")
                    .hint(forms);
        }
        if (written.isEmpty()) {
            throw SqlException.invalid("The URL names no folder").hint(forms);
        }
        try {
            return new File(written).getCanonicalPath();
        } catch (IOException e) {
            throw SqlException.invalid("The URL must name a folder: " + e.getMessage());
        }
    }

    private static boolean parseStrict(String text) {
        if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
            throw SqlException.invalid("strict must be true or false, not '" + text + "'");
        }
        return Boolean.parseBoolean(text);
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
