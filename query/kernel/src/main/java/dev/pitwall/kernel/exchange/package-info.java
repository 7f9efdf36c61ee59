/**
 * How fragments meet within one machine. Threads share memory, and a join's table or an aggregate's partitions are
 * built by all of them, so a broadcast or hash exchange moves nothing: the producer's pipelines run on into the
 * consumer's operators. Only a gather needs a queue, and only a shared fragment needs its rows kept.
 */
@NullMarked
package dev.pitwall.kernel.exchange;

import org.jspecify.annotations.NullMarked;
