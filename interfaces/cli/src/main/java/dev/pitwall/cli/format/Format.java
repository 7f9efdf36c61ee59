package dev.pitwall.cli.format;

import dev.pitwall.core.error.SqlException;

/** The ways to print a result. */
public enum Format {
    TABLE,
    CSV,
    JSONL;

    public static Format named(String name) {
        for (Format format : values()) {
            if (format.name().equalsIgnoreCase(name)) {
                return format;
            }
        }
        throw SqlException.invalid("Unknown format: " + name).hint("The formats are table, csv and jsonl.");
    }
}
