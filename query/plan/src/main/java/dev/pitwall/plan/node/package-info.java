/**
 * Plans: immutable trees of relational operators. The same nodes serve from the analyzer to the kernel. The analyzer
 * makes only logical ones; the optimizer removes dependent joins and subqueries, and adds the physical ones.
 */
@NullMarked
package dev.pitwall.plan.node;

import org.jspecify.annotations.NullMarked;
