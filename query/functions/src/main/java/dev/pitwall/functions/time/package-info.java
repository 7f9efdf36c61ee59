/** Functions on dates, times and intervals, and their text forms. */
@NullMarked
package dev.pitwall.functions.time;

import org.jspecify.annotations.NullMarked;
