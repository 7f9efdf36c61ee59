package dev.pitwall.core.error;

/** The line of SQL that an error points at, cut to a readable width, with carets for the line below. */
record Excerpt(int line, int column, String text, String underline) {
    private static final int CONTEXT_CHARS = 60;
    private static final String CUT = "...";

    static Excerpt of(String sql, Span span) {
        int start = Math.min(span.start(), sql.length());
        int lineStart = sql.lastIndexOf('\n', start - 1) + 1;
        int lineEnd = start;
        while (lineEnd < sql.length() && sql.charAt(lineEnd) != '\n' && sql.charAt(lineEnd) != '\r') {
            lineEnd++;
        }
        int from = Math.max(lineStart, start - CONTEXT_CHARS);
        int to = Math.min(lineEnd, start + CONTEXT_CHARS);
        String before = (from > lineStart ? CUT : "") + sql.substring(from, start);
        String text = before + sql.substring(start, to) + (to < lineEnd ? CUT : "");
        int carets = Math.max(1, sql.codePointCount(start, Math.clamp(span.end(), start, to)));
        return new Excerpt(
                1 + (int) sql.chars().limit(start).filter(c -> c == '\n').count(),
                1 + sql.codePointCount(lineStart, start),
                text.replace('\t', ' '),
                " ".repeat(before.codePointCount(0, before.length())) + "^".repeat(carets));
    }
}
