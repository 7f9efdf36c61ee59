package dev.pitwall.csv.survey;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.csv.text.Defect;
import dev.pitwall.io.InputFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;

/** The CSV file of rejected rows. It is written under another name, and takes its own only when it is complete. */
final class RejectsFile implements AutoCloseable {
    private static final String HEADER = "source_file,line,reason,raw_text\n";

    private final String name;
    private final Path target;
    private final Path draft;
    private final Writer writer;

    RejectsFile(String name, Path directory, List<InputFile> inputs) {
        this.name = name;
        try {
            target = directory.resolve(name).toAbsolutePath();
            refuseToReplaceData(inputs);
            draft = target.resolveSibling(".rejects-" + UUID.randomUUID());
            writer = Files.newBufferedWriter(draft, UTF_8, StandardOpenOption.CREATE_NEW);
            writer.write(HEADER);
        } catch (IOException | InvalidPathException e) {
            throw cannotWrite(e);
        }
    }

    void add(String file, Defect defect, String text) {
        try {
            writer.write(
                    quoted(file) + "," + defect.line() + "," + quoted(defect.summary()) + "," + quoted(text) + "\n");
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    void publish() {
        try {
            writer.close();
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    @Override
    public void close() {
        try (writer) {
            Files.deleteIfExists(draft);
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    /** Another table of the statement may read any file, so the only one safe to replace is an earlier list. */
    private void refuseToReplaceData(List<InputFile> inputs) throws IOException {
        if (!Files.exists(target)) {
            return;
        }
        for (InputFile input : inputs) {
            if (Files.isSameFile(target, Path.of(input.version().location()))) {
                throw SqlException.invalid("The option rejects_path names " + input.name()
                                + ", which is one of the table's own files")
                        .hint("Choose a path that the table's path does not match.");
            }
        }
        if (!Files.isRegularFile(target) || !startsWithHeader()) {
            throw new SqlException(ErrorCode.ALREADY_EXISTS, name + " exists, and is not a file of rejected rows")
                    .hint("Choose another rejects_path, or delete that file.");
        }
    }

    private boolean startsWithHeader() throws IOException {
        try (InputStream existing = Files.newInputStream(target)) {
            return Arrays.equals(existing.readNBytes(HEADER.length()), HEADER.getBytes(UTF_8));
        }
    }

    private SqlException cannotWrite(Exception failure) {
        return new SqlException(ErrorCode.FAILED_PRECONDITION, "Cannot write the rejected rows to " + name, failure)
                .because(failure.toString())
                .hint("Choose a rejects_path in a folder that exists and can be written.");
    }

    private static String quoted(String text) {
        return '"' + text.replace("\"", "\"\"") + '"';
    }
}
