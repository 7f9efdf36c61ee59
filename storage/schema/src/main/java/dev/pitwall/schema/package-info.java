/** What a schema means: its expressions, views and functions analyzed, and the whole of it printed as DDL. */
@NullMarked
package dev.pitwall.schema;

import org.jspecify.annotations.NullMarked;
