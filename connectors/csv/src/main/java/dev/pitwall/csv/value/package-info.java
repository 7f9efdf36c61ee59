/**
 * From a field's bytes to a value. Each kind of value has one parser, which both inference and the scan call, so they
 * cannot disagree. A parser leaves the value in its own fields and returns the {@link dev.pitwall.csv.value.Traits} of
 * the spelling; it allocates only for a number of more than 18 digits.
 */
@NullMarked
package dev.pitwall.csv.value;

import org.jspecify.annotations.NullMarked;
