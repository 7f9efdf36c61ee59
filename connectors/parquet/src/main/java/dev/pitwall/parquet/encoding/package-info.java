/**
 * Parquet's encodings, from a page's bytes to {@link dev.pitwall.parquet.encoding.RawValues}. Nothing here knows what
 * the values mean. Every decoder checks its reads against the end of its page, which a {@link
 * dev.pitwall.parquet.encoding.Buffers#PADDING} follows so that a whole word can be loaded at any byte.
 */
@NullMarked
package dev.pitwall.parquet.encoding;

import org.jspecify.annotations.NullMarked;
