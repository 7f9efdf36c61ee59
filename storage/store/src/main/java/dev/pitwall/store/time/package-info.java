/** Time as an interval that holds the true time. Timestamps are microseconds since 1970. */
@NullMarked
package dev.pitwall.store.time;

import org.jspecify.annotations.NullMarked;
