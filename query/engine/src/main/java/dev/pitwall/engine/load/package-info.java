/** CREATE TABLE ... AS for stored tables: a query's rows, sorted by the table's key, go straight into the store. */
@NullMarked
package dev.pitwall.engine.load;

import org.jspecify.annotations.NullMarked;
