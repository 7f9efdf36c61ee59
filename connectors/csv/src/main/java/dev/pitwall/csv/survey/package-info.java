/**
 * The pass over every row that precedes a scan. Results stream and their types are announced first, so a type must be
 * right for the last row before the first is sent, and no sample can promise that.
 *
 * <p>The same pass finds where records start, which a quoted line break hides from anyone who opens a file in the
 * middle, and every malformed row. A scan therefore meets no surprise, and an error is the same for every query.
 */
@NullMarked
package dev.pitwall.csv.survey;

import org.jspecify.annotations.NullMarked;
