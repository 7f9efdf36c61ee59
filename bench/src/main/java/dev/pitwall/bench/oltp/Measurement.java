package dev.pitwall.bench.oltp;

import java.util.List;

/**
 * The outcome of one run.
 *
 * @param rate transactions a second
 * @param cpuMicros for each transaction, the processor time of this JVM and of the server
 * @param intervals the rate within each interval
 */
public record Measurement(double rate, long aborts, double cpuMicros, List<Double> intervals) {}
