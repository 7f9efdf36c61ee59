package dev.pitwall.tables.catalog;

import dev.pitwall.core.error.SqlException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A database's full name, in Spanner's form. */
public record DatabaseName(String project, String instance, String id) {
    private static final String DEFAULT = "default";

    /** Spanner's rule. */
    private static final Pattern ID = Pattern.compile("[a-z][a-z0-9_-]{0,28}[a-z0-9]");

    private static final Pattern FULL =
            Pattern.compile("projects/([^/]{1,100})/instances/([^/]{1,100})/databases/(.*)");

    /** The database that is always there. */
    public static final DatabaseName MAIN = new DatabaseName(DEFAULT, DEFAULT, "main");

    /** Reads a full name, or a bare id. */
    public static DatabaseName parse(String text) {
        Matcher full = FULL.matcher(text);
        DatabaseName name = full.matches()
                ? new DatabaseName(full.group(1), full.group(2), full.group(3))
                : new DatabaseName(DEFAULT, DEFAULT, text);
        if (!ID.matcher(name.id).matches()) {
            throw SqlException.invalid("Invalid database name: " + text)
                    .because(
                            "A name is 2 to 30 lower-case letters, digits, underscores and hyphens. It starts with a letter, and ends with a letter or a digit.");
        }
        return name;
    }

    public String fullName() {
        return "projects/" + project + "/instances/" + instance + "/databases/" + id;
    }

    /** The shortest text that names it. */
    @Override
    public String toString() {
        return project.equals(DEFAULT) && instance.equals(DEFAULT) ? id : fullName();
    }
}
