/** What a file says of itself: its schema, where its chunks lie, and the statistics that can be trusted. */
@NullMarked
package dev.pitwall.parquet.footer;

import org.jspecify.annotations.NullMarked;
