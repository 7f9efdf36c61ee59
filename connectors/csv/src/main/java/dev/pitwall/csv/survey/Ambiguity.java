package dev.pitwall.csv.survey;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.csv.options.DeclaredColumn;
import dev.pitwall.csv.text.Defect;

/** Why a column's values have two readings. It fails only a query that reads the column. */
public record Ambiguity(String file, Defect defect) {
    static Ambiguity at(Evidence.Example example, String column, String doubt, String cause, String hint) {
        String summary = Defect.show(example.text()) + " in column " + column + " " + doubt;
        String otherwise = " To keep it as text, set " + DeclaredColumn.option(column, ScalarType.STRING) + ".";
        return new Ambiguity(example.file(), new Defect(example.line(), summary, cause, hint + otherwise));
    }

    public SqlException toError() {
        return defect.in(file);
    }

    String note() {
        return "Ambiguous: " + toError().getMessage() + ". " + defect.cause() + " " + defect.hint();
    }
}
