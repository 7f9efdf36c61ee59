/** What the store holds, as plain values: ordered keys, rows of numbered cells, and writes to them. */
@NullMarked
package dev.pitwall.store.data;

import org.jspecify.annotations.NullMarked;
