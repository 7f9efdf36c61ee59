package dev.pitwall.files;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.io.FileFinder;
import dev.pitwall.io.InputFile;
import dev.pitwall.source.Connector;
import dev.pitwall.source.SourceContext;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/** Opens the files that a {@code path} option names. */
public final class FileConnector implements Connector {
    private final Formats formats;

    public FileConnector() {
        this(ServiceLoader.load(FileFormat.class, FileConnector.class.getClassLoader()).stream()
                .map(ServiceLoader.Provider::get)
                .toList());
    }

    public FileConnector(List<FileFormat> formats) {
        this.formats = new Formats(formats);
    }

    @Override
    public boolean accepts(TableOptions options) {
        return options.values().containsKey("path")
                || options.string("format").flatMap(formats::find).isPresent();
    }

    @Override
    public Table open(TableOptions options, SourceContext context) {
        String path = options.string("path")
                .orElseThrow(() -> SqlException.invalid("The option path is missing")
                        .hint("Name a file, a glob or a folder, as in path = 'sales/*.csv'."));
        Optional<FileFormat> named = options.string("format").map(formats::named);
        List<InputFile> files = FileFinder.find(path, context.directory());
        FileFormat format = named.orElseGet(() -> formats.byEnding(files));

        List<String> known = new ArrayList<>(List.of("path", "format"));
        known.addAll(format.options());
        options.allowOnly(known, format.names().getFirst() + " files");
        return new FileTable(path, files, format.open(files, options, context));
    }
}
