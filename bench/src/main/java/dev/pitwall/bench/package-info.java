/** The command behind {@code bench/run}. A suite lists trials, and a race times and checks them on each database. */
@NullMarked
package dev.pitwall.bench;

import org.jspecify.annotations.NullMarked;
