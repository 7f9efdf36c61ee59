package dev.pitwall.csv;

import dev.pitwall.csv.options.CsvOptions;
import dev.pitwall.csv.survey.Survey;
import dev.pitwall.files.FileContents;
import dev.pitwall.files.FileFormat;
import dev.pitwall.io.InputFile;
import dev.pitwall.source.SourceContext;
import dev.pitwall.source.TableOptions;
import java.util.List;

/** CSV and TSV. */
public final class CsvFormat implements FileFormat {
    private static final int CHUNK_BYTES = 4 << 20;

    private final int chunkBytes;
    private final SurveyCache cache = new SurveyCache();

    public CsvFormat() {
        this(CHUNK_BYTES);
    }

    CsvFormat(int chunkBytes) {
        this.chunkBytes = chunkBytes;
    }

    @Override
    public List<String> names() {
        return List.of("csv", "tsv");
    }

    @Override
    public List<String> endings() {
        return List.of(".csv", ".tsv", ".tab");
    }

    @Override
    public List<String> options() {
        return CsvOptions.NAMES;
    }

    @Override
    public FileContents open(List<InputFile> files, TableOptions given, SourceContext context) {
        CsvOptions options = CsvOptions.of(given);
        Survey survey = cache.get(files, options, () -> Survey.of(files, options, context, chunkBytes));
        survey.warnings().forEach(context::warn);
        return new CsvContents(survey);
    }
}
