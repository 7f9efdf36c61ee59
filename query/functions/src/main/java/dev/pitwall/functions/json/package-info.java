/** JSON values. */
@NullMarked
package dev.pitwall.functions.json;

import org.jspecify.annotations.NullMarked;
