package dev.pitwall.csv.survey;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.csv.value.Conventions;
import dev.pitwall.source.ColumnStatistics;
import java.util.Optional;

/**
 * A column, and how to read its fields.
 *
 * @param note how that was arrived at
 * @param warning set if a few values keep the column from the type that the rest have
 */
public record CsvColumn(
        String name,
        ScalarType type,
        Conventions conventions,
        Optional<Ambiguity> ambiguity,
        String note,
        Optional<String> warning,
        ColumnStatistics statistics) {}
