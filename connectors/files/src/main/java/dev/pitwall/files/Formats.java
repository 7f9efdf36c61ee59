package dev.pitwall.files;

import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.io.InputFile;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The known formats, and the choice among them. */
record Formats(List<FileFormat> all) {
    Optional<FileFormat> find(String name) {
        String wanted = name.toLowerCase(Locale.ROOT);
        return all.stream().filter(format -> format.names().contains(wanted)).findFirst();
    }

    FileFormat named(String name) {
        return find(name)
                .orElseThrow(() -> SqlException.invalid("Unknown format: " + name)
                        .because("The formats are " + String.join(", ", names()) + ".")
                        .hint(Spelling.didYouMean(name, names())));
    }

    /** Files of another kind are refused rather than passed over, since they may hold rows that the user expects. */
    FileFormat byEnding(List<InputFile> files) {
        InputFile first = files.getFirst();
        FileFormat format = byEnding(first, files.size());
        for (InputFile other : files) {
            if (byEnding(other, files.size()) != format) {
                throw SqlException.invalid(first.name() + " and " + other.name() + " have different formats")
                        .hint("Choose one kind with a glob, such as *"
                                + format.endings().getFirst() + ".");
            }
        }
        return format;
    }

    private FileFormat byEnding(InputFile file, int fileCount) {
        String name = file.name().toLowerCase(Locale.ROOT);
        return all.stream()
                .filter(format -> format.endings().stream().anyMatch(name::endsWith))
                .findFirst()
                .orElseThrow(() -> unknownEnding(file, fileCount));
    }

    private SqlException unknownEnding(InputFile file, int fileCount) {
        String name = file.name().toLowerCase(Locale.ROOT);
        if (Stream.of(".gz", ".zst", ".bz2", ".xz", ".zip").anyMatch(name::endsWith)) {
            return SqlException.unsupported("Reading the compressed file " + file.name())
                    .hint("Decompress it first.");
        }
        List<String> endings = all.stream()
                .flatMap(format -> format.endings().stream())
                .sorted()
                .toList();
        return SqlException.invalid("Cannot tell the format of " + file.name() + " from its name")
                .because("The known endings are " + String.join(", ", endings) + ".")
                .hint((fileCount > 1 ? "Leave it out with a glob, or name" : "Name")
                        + " the format, as in read_file('...', format => 'csv').");
    }

    private List<String> names() {
        return all.stream().flatMap(format -> format.names().stream()).sorted().toList();
    }
}
