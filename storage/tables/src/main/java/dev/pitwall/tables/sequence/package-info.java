/** Bit-reversed sequences, whose values spread new keys over a whole table. */
@NullMarked
package dev.pitwall.tables.sequence;

import org.jspecify.annotations.NullMarked;
