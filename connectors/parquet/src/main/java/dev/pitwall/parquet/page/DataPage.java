package dev.pitwall.parquet.page;

import dev.pitwall.parquet.encoding.ByteCursor;
import dev.pitwall.parquet.encoding.HybridDecoder;
import org.apache.parquet.format.Encoding;

/** The three streams of a page, all at their start. */
public record DataPage(HybridDecoder repetitions, HybridDecoder definitions, Encoding encoding, ByteCursor values) {}
