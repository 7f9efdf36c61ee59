/**
 * Sessions: where a statement's text meets the parser, the planner, the connectors, the store and the kernel.
 *
 * <p>A call of a {@code Session} opens a {@code Request}, which owns its memory and cancellation. {@code ScriptRunner}
 * hands each statement, with a {@code StatementContext}, to what runs its kind. The packages beneath this one know that
 * context, and nothing of this package.
 */
@NullMarked
package dev.pitwall.engine;

import org.jspecify.annotations.NullMarked;
