package dev.pitwall.parquet;

import dev.pitwall.files.FileContents;
import dev.pitwall.files.FileFormat;
import dev.pitwall.io.InputFile;
import dev.pitwall.parquet.footer.Footer;
import dev.pitwall.parquet.footer.FooterCache;
import dev.pitwall.source.SourceContext;
import dev.pitwall.source.TableOptions;
import java.util.ArrayList;
import java.util.List;

/** The format's entry point. */
public final class ParquetFormat implements FileFormat {
    /** For the whole process: a footer does not depend on who asks. */
    private static final FooterCache FOOTERS = new FooterCache();

    @Override
    public List<String> names() {
        return List.of("parquet");
    }

    @Override
    public List<String> endings() {
        return List.of(".parquet", ".parq");
    }

    @Override
    public List<String> options() {
        return List.of();
    }

    @Override
    public FileContents open(List<InputFile> files, TableOptions options, SourceContext context) {
        Footer[] footers = new Footer[files.size()];
        if (files.size() == 1) {
            footers[0] = FOOTERS.get(files.getFirst(), context.memory());
        } else {
            context.runInParallel(files.size(), i -> footers[i] = FOOTERS.get(files.get(i), context.memory()));
        }
        List<ParquetFile> aligned = new ArrayList<>();
        for (int i = 0; i < footers.length; i++) {
            aligned.add(ParquetFile.align(files.get(i), footers[i], files.getFirst(), footers[0].schema()));
        }
        return new ParquetContents(aligned, context.threads());
    }
}
