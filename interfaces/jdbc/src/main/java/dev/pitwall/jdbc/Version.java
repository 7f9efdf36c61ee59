package dev.pitwall.jdbc;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;

/** The version of the driver, and so of the engine inside it, as the build wrote it down. */
final class Version {
    static final String TEXT = read();
    static final int MAJOR = part(0);
    static final int MINOR = part(1);

    private Version() {}

    private static String read() {
        try (InputStream file = requireNonNull(Version.class.getResourceAsStream("driver.properties"))) {
            Properties properties = new Properties();
            properties.load(file);
            return requireNonNull(properties.getProperty("version"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int part(int index) {
        return Integer.parseInt(TEXT.split("\\.", -1)[index]);
    }
}
