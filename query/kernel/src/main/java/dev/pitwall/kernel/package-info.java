/** Runs physical plans. {@link dev.pitwall.kernel.Execution} is the way in. */
@NullMarked
package dev.pitwall.kernel;

import org.jspecify.annotations.NullMarked;
