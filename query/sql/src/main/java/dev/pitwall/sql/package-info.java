/**
 * GoogleSQL text to syntax tree. {@link dev.pitwall.sql.Parser} is the way in.
 *
 * <p>The lexer finds where tokens begin and end and never fails, so that a script can be split whatever it holds. The
 * parsers, one for each subject, descend recursively and never go back, so time is linear. Syntax that GoogleSQL has and
 * Pitwall lacks is refused by name. Names and types are the analyzer's business.
 */
@NullMarked
package dev.pitwall.sql;

import org.jspecify.annotations.NullMarked;
