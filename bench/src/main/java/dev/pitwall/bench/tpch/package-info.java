/** Data and queries derived from the TPC-H specification. */
@NullMarked
package dev.pitwall.bench.tpch;

import org.jspecify.annotations.NullMarked;
