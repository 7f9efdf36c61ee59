/**
 * Coercion, supertypes and the choice among overloads. These depend on more than types: {@code '2027-01-04'} coerces
 * to DATE although a STRING column does not. An {@code Operand} is an expression that still knows how it was written.
 */
@NullMarked
package dev.pitwall.planner.analyzer.typing;

import org.jspecify.annotations.NullMarked;
