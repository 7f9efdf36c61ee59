/** Sessions: where a statement's text meets the parser, the planner, the connectors and the kernel. */
@NullMarked
package dev.pitwall.engine;

import org.jspecify.annotations.NullMarked;
