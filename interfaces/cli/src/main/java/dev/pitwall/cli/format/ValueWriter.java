package dev.pitwall.cli.format;

/** Writes the values of one flat vector. It is made for each batch, so that no row has to look at the type. */
interface ValueWriter {
    void write(int row, TextBuffer out);
}
