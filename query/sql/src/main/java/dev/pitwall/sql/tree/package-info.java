/**
 * The syntax tree: what a statement says, with no name looked up and no type worked out. Every node has the span of its
 * text. Parentheses that only group leave no node. A list is empty when its clause is absent.
 */
@NullMarked
package dev.pitwall.sql.tree;

import org.jspecify.annotations.NullMarked;
