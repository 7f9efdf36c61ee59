package dev.pitwall.parquet.encoding;

/** The values of one page, less its NULLs, in order. */
public interface ValueDecoder {
    void skip(int count);

    /** Appends the wanted values, and moves past the last of them. */
    void read(Picks picks, RawValues target);
}
