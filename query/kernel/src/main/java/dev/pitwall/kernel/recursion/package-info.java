/** Recursive tables. Each round builds the pipelines of the step anew, and reads them on the calling thread. */
@NullMarked
package dev.pitwall.kernel.recursion;

import org.jspecify.annotations.NullMarked;
