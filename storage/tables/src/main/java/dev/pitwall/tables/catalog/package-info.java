/**
 * The databases of a store, and the versions of their schemas. The catalog is itself rows in the store, so a schema change
 * is a commit like any other, and a read of the past sees the schema of its time.
 */
@NullMarked
package dev.pitwall.tables.catalog;

import org.jspecify.annotations.NullMarked;
