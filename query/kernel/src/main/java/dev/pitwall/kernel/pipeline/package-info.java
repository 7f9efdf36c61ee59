/**
 * How batches move. A pipeline is a source and a chain of streaming operators. Each thread runs its own copy of the
 * chain, takes a morsel of the source whenever it comes free, and pushes that morsel's batches through to a sink.
 *
 * <p>An operator gives its output a batch at a time, so a pipeline can stop after any batch and go on later. That is how
 * a result streams on the caller's thread. An operator that must see all its input, such as a sort, is the source of
 * one pipeline; opening it runs the pipelines beneath it.
 */
@NullMarked
package dev.pitwall.kernel.pipeline;

import org.jspecify.annotations.NullMarked;
