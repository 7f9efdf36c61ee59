/** A Parquet schema in SQL's terms: the tree of lists and structs, and what each leaf's stored values mean. */
@NullMarked
package dev.pitwall.parquet.schema;

import org.jspecify.annotations.NullMarked;
