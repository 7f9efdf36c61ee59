/** Data and queries derived from the TPC-DS specification. */
@NullMarked
package dev.pitwall.bench.tpcds;

import org.jspecify.annotations.NullMarked;
