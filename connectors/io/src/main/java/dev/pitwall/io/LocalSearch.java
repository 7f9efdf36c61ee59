package dev.pitwall.io;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/**
 * One search of this machine's files. It follows the pattern a name at a time, so it lists only the folders that can
 * hold a match. A name that exists as written is taken as written, whatever characters it has.
 *
 * <p>Paths are kept as the user would write them, and resolved only to touch the disk.
 */
final class LocalSearch {
    private static final int MAX_ALTERNATIVES = 10_000;

    private final String pattern;
    private final Path directory;
    private final Set<Path> found = new HashSet<>();
    private final Set<Step> taken = new HashSet<>();
    private int alternatives;

    private record Step(Path folder, String rest) {}

    LocalSearch(String pattern, Path directory) {
        this.pattern = pattern;
        this.directory = directory;
    }

    List<InputFile> run() {
        if (exists(Path.of(pattern))) {
            addAll(Path.of(pattern));
        } else {
            follow(Path.of(pattern.startsWith("/") ? "/" : ""), pattern);
        }
        if (found.isEmpty()) {
            throw nothingFound();
        }
        return found.stream()
                .<InputFile>map(path -> LocalFile.of(directory.resolve(path), path.toString()))
                .sorted(Comparator.comparing(InputFile::name))
                .toList();
    }

    private void follow(Path at, String rest) {
        if (rest.isEmpty()) {
            addAll(at);
            return;
        }
        if (!isFolder(at) || !taken.add(new Step(at, rest))) {
            return;
        }
        int end = Globs.endOfFirstName(rest);
        String name = rest.substring(0, end);
        String below = rest.substring(Math.min(end + 1, rest.length()));
        if (exists(at.resolve(name))) {
            follow(at.resolve(name), below);
        } else if (name.contains("{")) {
            followAlternatives(at, rest);
        } else if (name.equals("**")) {
            walk(at, new HashSet<>(), path -> follow(path, below));
        } else if (Globs.hasWildcard(name)) {
            matches(at, name).forEach(path -> follow(path, below));
        }
    }

    private void followAlternatives(Path at, String rest) {
        for (String alternative : Globs.expandFirstBraces(rest)) {
            if (++alternatives > MAX_ALTERNATIVES) {
                throw SqlException.invalid("The braces in the path give over " + MAX_ALTERNATIVES + " alternatives");
            }
            if (!alternative.isEmpty()) {
                follow(at, alternative);
            }
        }
    }

    private List<Path> matches(Path folder, String glob) {
        if (glob.equals("*")) {
            return dataIn(folder);
        }
        PathMatcher matcher;
        try {
            matcher = directory.getFileSystem().getPathMatcher("glob:" + glob);
        } catch (PatternSyntaxException e) {
            throw SqlException.invalid("No file is named " + pattern + ", and it is not a valid glob")
                    .because(e.getDescription() + ".");
        }
        return namesIn(folder).stream()
                .filter(name -> (glob.startsWith(".") || !name.startsWith(".")) && matcher.matches(Path.of(name)))
                .map(folder::resolve)
                .toList();
    }

    private void addAll(Path start) {
        walk(start, new HashSet<>(), path -> {
            if (!isFolder(path)) {
                found.add(path);
            } else if (exists(path.resolve("_delta_log")) || exists(path.resolve(".hoodie"))) {
                throw SqlException.unsupported("Reading the Delta Lake or Hudi table in " + absolute(path))
                        .because(
                                "Its folder also holds files that its log has removed, so rows would be repeated or stale.")
                        .hint("Export the table to plain files, or name the wanted files with a glob.");
            }
        });
    }

    /** Visits a path and all the data below it. A link to a folder that is being walked is passed over. */
    private void walk(Path path, Set<Path> ancestors, Consumer<Path> visitor) {
        if (!isFolder(path)) {
            visitor.accept(path);
            return;
        }
        Path real;
        try {
            real = directory.resolve(path).toRealPath();
        } catch (IOException e) {
            throw FileErrors.cannotRead(path.toString(), e);
        }
        if (ancestors.add(real)) {
            visitor.accept(path);
            dataIn(path).forEach(child -> walk(child, ancestors, visitor));
            ancestors.remove(real);
        }
    }

    /** Leaves out hidden files and writers' bookkeeping, such as _SUCCESS, but not a partition such as _day=1. */
    private List<Path> dataIn(Path folder) {
        return namesIn(folder).stream()
                .filter(name -> !name.startsWith(".") && (!name.startsWith("_") || name.contains("=")))
                .map(folder::resolve)
                .toList();
    }

    private List<String> namesIn(Path folder) {
        try (Stream<Path> entries = Files.list(directory.resolve(folder))) {
            return entries.map(entry -> String.valueOf(entry.getFileName())).toList();
        } catch (IOException e) {
            throw FileErrors.cannotRead(absolute(folder).toString(), e);
        } catch (UncheckedIOException e) {
            throw FileErrors.cannotRead(absolute(folder).toString(), new IOException(e));
        }
    }

    private SqlException nothingFound() {
        Path path = Path.of(pattern);
        if (isFolder(path)) {
            return new SqlException(ErrorCode.NOT_FOUND, "The folder " + pattern + " holds no files")
                    .hint("Names that start with . or _ are skipped; give such a file's own path to read it.");
        }
        if (Globs.hasWildcard(pattern)) {
            return new SqlException(ErrorCode.NOT_FOUND, "No file matches " + pattern)
                    .because("Nothing matches " + absolute(path) + ".")
                    .hint("* matches within one folder; **/ also looks in the folders below.");
        }
        return new SqlException(ErrorCode.NOT_FOUND, "File not found: " + pattern)
                .because("There is no " + absolute(path) + ".")
                .hint(similarPath(path).orElse("A relative path starts from " + absolute(Path.of("")) + "."));
    }

    /** Looks for a slip in the first name of the path that does not exist. */
    private Optional<String> similarPath(Path path) {
        Path folder = path.isAbsolute() ? Path.of("/") : Path.of("");
        for (Path name : path) {
            if (!exists(folder.resolve(name))) {
                List<String> names = new ArrayList<>(isFolder(folder) ? namesIn(folder) : List.of());
                names.sort(null);
                return Spelling.didYouMean(name.toString(), names);
            }
            folder = folder.resolve(name);
        }
        return Optional.empty();
    }

    private Path absolute(Path path) {
        return directory.resolve(path).toAbsolutePath();
    }

    private boolean exists(Path path) {
        return Files.exists(directory.resolve(path), LinkOption.NOFOLLOW_LINKS);
    }

    private boolean isFolder(Path path) {
        return Files.isDirectory(directory.resolve(path));
    }
}
