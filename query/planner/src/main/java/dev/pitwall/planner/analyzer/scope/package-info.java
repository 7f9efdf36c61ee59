/**
 * What names mean. A {@code Scope} is a chain of sets of names, from the innermost query outward, and the first set
 * that has a name decides it. Names are the same whatever their case.
 */
@NullMarked
package dev.pitwall.planner.analyzer.scope;

import org.jspecify.annotations.NullMarked;
