package dev.pitwall.io;

import dev.pitwall.core.error.SqlException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a path, a glob or a folder into files. */
public final class FileFinder {
    private static final int MAX_PATH_LENGTH = 4096;
    private static final Pattern URL = Pattern.compile("([a-zA-Z][a-zA-Z0-9+.-]+)://");

    private FileFinder() {}

    /**
     * At least one file, sorted by name.
     *
     * @param directory what a relative path is relative to
     */
    public static List<InputFile> find(String path, Path directory) {
        if (path.isEmpty()) {
            throw SqlException.invalid("The path is empty");
        }
        if (path.length() > MAX_PATH_LENGTH) {
            throw SqlException.invalid("The path is longer than " + MAX_PATH_LENGTH + " characters");
        }
        Matcher url = URL.matcher(path);
        if (url.lookingAt()) {
            throw SqlException.unsupported("Reading from " + url.group(1) + "://")
                    .hint("Copy the file to this machine, and give its path.");
        }
        try {
            return new LocalSearch(expandHome(path), directory).run();
        } catch (InvalidPathException e) {
            throw SqlException.invalid("Not a valid path: " + path).because(e.getReason() + ".");
        }
    }

    private static String expandHome(String path) {
        return path.equals("~") || path.startsWith("~/") ? System.getProperty("user.home") + path.substring(1) : path;
    }
}
