/** From a stretch of a file to the bytes of its pages: headers, checksums and decompression. */
@NullMarked
package dev.pitwall.parquet.page;

import org.jspecify.annotations.NullMarked;
