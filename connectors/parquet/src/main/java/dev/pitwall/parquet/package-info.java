/**
 * Parquet files as tables. Libraries parse the Thrift metadata and decompress; the pages are decoded here, straight
 * into the engine's vectors and only for the rows that it wants.
 *
 * <p>The packages depend one way: {@code encoding}, then {@code schema} and {@code page}, {@code footer}, {@code
 * column}, and this one. Page indexes and Bloom filters are not read.
 */
@NullMarked
package dev.pitwall.parquet;

import org.jspecify.annotations.NullMarked;
