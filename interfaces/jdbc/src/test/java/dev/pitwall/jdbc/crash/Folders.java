package dev.pitwall.jdbc.crash;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

final class Folders {
    private Folders() {}

    /** Copies a data folder that nobody has open. */
    static void copy(Path folder, Path copy) throws IOException {
        for (Path file : contents(folder)) {
            Path target = copy.resolve(folder.relativize(file));
            if (file.toString().endsWith(".sst")) { // These never change.
                Files.createLink(target, file);
            } else if (!file.endsWith("RESERVE")) {
                Files.copy(file, target);
            }
        }
    }

    static void delete(Path folder) throws IOException {
        for (Path file : contents(folder).reversed()) {
            Files.delete(file);
        }
    }

    private static List<Path> contents(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.toList();
        }
    }
}
