/** A workload derived from TPC-C. */
@NullMarked
package dev.pitwall.bench.tpcc;

import org.jspecify.annotations.NullMarked;
