package dev.pitwall.csv;

import dev.pitwall.csv.options.CsvOptions;
import dev.pitwall.csv.survey.Survey;
import dev.pitwall.io.InputFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps the surveys of the last few large tables for as long as their files stay the same. */
final class SurveyCache {
    private static final int MAX_ENTRIES = 16;

    /** A smaller table is surveyed in no time, and could be rewritten within one tick of the file system's clock. */
    private static final long MIN_BYTES = 1 << 20;

    /** Names are part of it because messages show a file as the user wrote it. */
    private record Key(List<String> names, List<InputFile.Version> versions, CsvOptions options) {}

    private final LinkedHashMap<Key, Survey> surveys = new LinkedHashMap<>();

    Survey get(List<InputFile> files, CsvOptions options, Supplier<Survey> surveyor) {
        // The rejected rows are written by the survey, and each statement is to write them.
        if (options.rejectsPath().isPresent()
                || files.stream().mapToLong(InputFile::size).sum() < MIN_BYTES) {
            return surveyor.get();
        }
        Key key = new Key(
                files.stream().map(InputFile::name).toList(),
                files.stream().map(InputFile::version).toList(),
                options);
        Survey known = find(key);
        return keep(key, known == null ? surveyor.get() : known);
    }

    private synchronized @Nullable Survey find(Key key) {
        return surveys.get(key);
    }

    private synchronized Survey keep(Key key, Survey survey) {
        surveys.putLast(key, survey);
        if (surveys.size() > MAX_ENTRIES) {
            surveys.pollFirstEntry();
        }
        return survey;
    }
}
