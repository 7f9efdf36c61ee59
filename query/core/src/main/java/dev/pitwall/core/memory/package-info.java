/** Accounting for the memory that grows with the data: hash tables, sorted rows, shared results. */
@NullMarked
package dev.pitwall.core.memory;

import org.jspecify.annotations.NullMarked;
