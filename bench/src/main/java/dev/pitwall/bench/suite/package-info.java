/** The benchmarks. Each is a subcommand that defines its tables and lists its trials. */
@NullMarked
package dev.pitwall.bench.suite;

import org.jspecify.annotations.NullMarked;
