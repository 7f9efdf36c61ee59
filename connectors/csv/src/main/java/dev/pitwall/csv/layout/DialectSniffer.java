package dev.pitwall.csv.layout;

import dev.pitwall.csv.options.CsvOptions;
import dev.pitwall.csv.text.Dialect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Chooses the delimiter that cuts a file's first rows most evenly. */
final class DialectSniffer {
    /** In the order that breaks ties: a comma turns up in text and numbers far more often than the others do. */
    static final String DELIMITERS = "\t;|,";

    private record Candidate(Sample sample, int evenness, double typedShare) {}

    private final CsvOptions options;
    private final Function<Dialect, Sample> sampler;

    DialectSniffer(CsvOptions options, Function<Dialect, Sample> sampler) {
        this.options = options;
        this.sampler = sampler;
    }

    /** The sample in the file's dialect. {@code tabLikely} is for a file that is called TSV. */
    Sample sniff(Optional<Character> stated, boolean tabLikely) {
        Sample best = stated.map(this::sample).orElseGet(() -> choose(tabLikely));
        if (options.trim().isPresent() || isPadded(best)) {
            return best;
        }
        return sampler.apply(dialect(best.dialect().delimiter(), false));
    }

    private Sample choose(boolean tabLikely) {
        Sample usual = sample(tabLikely ? '\t' : ',');
        List<Candidate> candidates = new ArrayList<>();
        for (int i = 0; i < DELIMITERS.length(); i++) {
            char delimiter = DELIMITERS.charAt(i);
            if (delimiter == usual.dialect().delimiter()) {
                rate(usual).ifPresent(candidates::add);
            } else if (delimiter != options.quote() && delimiter != options.escape() && occurs(delimiter, usual)) {
                // A TSV file gives up its tabs only for a delimiter that cuts every row alike.
                rate(sample(delimiter))
                        .filter(other -> !tabLikely
                                || (usual.usualWidth() == 1
                                        && other.evenness()
                                                == other.sample().voters().size()))
                        .ifPresent(candidates::add);
            }
        }
        return candidates.stream()
                .max(Comparator.comparingInt(Candidate::evenness).thenComparingDouble(Candidate::typedShare))
                .map(Candidate::sample)
                .orElse(usual);
    }

    /** A flawed row may hide the delimiter outside the text that its cells kept. */
    private static boolean occurs(char delimiter, Sample sample) {
        return sample.rows().stream()
                .anyMatch(row -> row.defect() != null
                        || row.cells().stream().anyMatch(cell -> cell.text().indexOf(delimiter) >= 0));
    }

    /** Empty if the delimiter seems to be only text in a file of one column. */
    private static Optional<Candidate> rate(Sample sample) {
        List<Row> rows = sample.voters();
        var shape = sample.shape();
        int even = 0;
        int uneven = 0;
        int split = 0;
        double cells = 0;
        double typedCells = 0;
        for (Row row : rows) {
            split += row.width() > 1 ? 1 : 0;
            if (row.width() > 1 && row.defect() == null && shape.test(row)) {
                even++;
                cells += row.width();
                typedCells += row.cells().stream()
                        .filter(cell -> cell.kind().isTyped())
                        .count();
            } else if (even > 0) {
                uneven++;
            }
        }
        int evenness = even - 2 * uneven;
        boolean plausible = split > 0 && (rows.getFirst().width() > 1 || 2 * split >= rows.size() || evenness > 1);
        return plausible
                ? Optional.of(new Candidate(sample, evenness, typedCells / Math.max(cells, 1)))
                : Optional.empty();
    }

    /** Whether a space follows every delimiter, as in files that are typed by hand. */
    private static boolean isPadded(Sample sample) {
        int width = sample.usualWidth();
        List<Cell> following = sample.voters().stream()
                .filter(row -> row.width() == width)
                .flatMap(row -> row.cells().stream().skip(1))
                .filter(cell -> !cell.quoted() && !cell.isBlank())
                .toList();
        return following.size() > 1
                && following.stream().allMatch(cell -> cell.text().startsWith(" "));
    }

    private Sample sample(char delimiter) {
        return sampler.apply(dialect(delimiter, options.trim().orElse(true)));
    }

    private Dialect dialect(char delimiter, boolean padded) {
        return new Dialect(delimiter, options.quote(), options.escape(), padded);
    }
}
