/** The store's snapshots and transactions, each tied to the schema that holds for it. */
@NullMarked
package dev.pitwall.tables.transaction;

import org.jspecify.annotations.NullMarked;
