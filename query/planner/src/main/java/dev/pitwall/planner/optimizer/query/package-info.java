/** The query that the passes work on, and what they all need to know about plans. */
@NullMarked
package dev.pitwall.planner.optimizer.query;

import org.jspecify.annotations.NullMarked;
