package dev.pitwall.files;

import dev.pitwall.io.InputFile;
import dev.pitwall.source.SourceContext;
import dev.pitwall.source.TableOptions;
import java.util.List;

/** A way of storing rows in files. Found by {@code ServiceLoader}, so making one must cost nothing. */
public interface FileFormat {
    /** The values of the {@code format} option that choose it, in lower case. Errors call it by the first. */
    List<String> names();

    /** The endings of file names that choose it when that option is absent, in lower case and with the dot. */
    List<String> endings();

    /** The options that it takes beside {@code path} and {@code format}. All others are refused for it. */
    List<String> options();

    /**
     * Finds out the columns. It leaves no file open.
     *
     * @param files at least one, in the table's order
     * @param options as the user gave them, so {@code format} may be absent or in any case
     */
    FileContents open(List<InputFile> files, TableOptions options, SourceContext context);
}
