/** The three workloads of PostgreSQL's pgbench. */
@NullMarked
package dev.pitwall.bench.pgbench;

import org.jspecify.annotations.NullMarked;
