/** The one exception that reaches users, and the checks that catch our own bugs. */
@NullMarked
package dev.pitwall.core.error;

import org.jspecify.annotations.NullMarked;
