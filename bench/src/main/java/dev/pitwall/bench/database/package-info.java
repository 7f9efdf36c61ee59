/** Pitwall and its peers, each reached through JDBC and set up to do the same work. */
@NullMarked
package dev.pitwall.bench.database;

import org.jspecify.annotations.NullMarked;
