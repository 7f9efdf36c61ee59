/** The functions that only a window can call. The kernel finds the rows that they are about. */
@NullMarked
package dev.pitwall.functions.window;

import org.jspecify.annotations.NullMarked;
