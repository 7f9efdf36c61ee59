package dev.pitwall.parquet.page;

import org.apache.parquet.format.CompressionCodec;

/**
 * Where one leaf's pages for one row group lie.
 *
 * @param entryCount its values and NULLs, and its empty lists
 */
public record Chunk(long start, long end, CompressionCodec codec, long entryCount, long uncompressedBytes) {}
