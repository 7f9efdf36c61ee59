package dev.pitwall.csv.layout;

/** A field of a sampled row. */
record Cell(String text, CellKind kind, boolean quoted) {
    static final Cell ABSENT = new Cell("", CellKind.BLANK, false);

    boolean isBlank() {
        return kind == CellKind.BLANK;
    }
}
