package dev.pitwall.planner.analyzer.expression;

import dev.pitwall.core.error.SqlException;

/** The functions of Spanner's reference that Pitwall lacks, so that a call is not taken for a misspelling. */
final class AbsentFunctions {
    private AbsentFunctions() {}

    /** Fails if the name, in upper case, is one of them. */
    static void refuse(String name) {
        String need = switch (name) {
            case "SESSION_USER" -> "users who sign in";
            case "PENDING_COMMIT_TIMESTAMP_INT64" -> "commit timestamps in INT64 columns";
            case "SEARCH",
                    "SEARCH_NGRAMS",
                    "SEARCH_SUBSTRING",
                    "SCORE",
                    "SCORE_NGRAMS",
                    "SNIPPET",
                    "DEBUG_TOKENLIST",
                    "TOKEN",
                    "TOKENIZE_BOOL",
                    "TOKENIZE_FULLTEXT",
                    "TOKENIZE_JSON",
                    "TOKENIZE_NGRAMS",
                    "TOKENIZE_NUMBER",
                    "TOKENIZE_SUBSTRING",
                    "TOKENLIST_CONCAT" -> "full-text search";
            case "AI.CLASSIFY", "AI.IF", "AI.SCORE", "ML.PREDICT" -> "models";
            default -> null;
        };
        if (need != null) {
            throw SqlException.unsupported("The function " + name).because("It needs " + need + ".");
        }
    }
}
