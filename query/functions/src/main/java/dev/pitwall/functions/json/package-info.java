/**
 * JSON values. A value is its text, which literals and functions make in normal form: no white space, keys in order, and only the first of equal keys.
 *
 * <p>Extraction streams over that text, or over a STRING, and stops at what it seeks. Functions that build or change a
 * value work on a {@code JsonNode} tree, whose text is always in normal form.
 */
@NullMarked
package dev.pitwall.functions.json;

import org.jspecify.annotations.NullMarked;
