/** Functions that belong to no type. */
@NullMarked
package dev.pitwall.functions.utility;

import org.jspecify.annotations.NullMarked;
