/** What every operator of a running query shares: threads, cancellation and memory. */
@NullMarked
package dev.pitwall.kernel.runtime;

import org.jspecify.annotations.NullMarked;
