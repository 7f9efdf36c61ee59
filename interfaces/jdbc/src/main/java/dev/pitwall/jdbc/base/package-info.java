/** The parts of JDBC that need no state: errors, refusals, constant answers, and methods that only call another. */
@NullMarked
package dev.pitwall.jdbc.base;

import org.jspecify.annotations.NullMarked;
