package dev.pitwall.plan.node;

/**
 * A part of a physical plan that runs with no exchange inside it.
 *
 * @param parallel whether many threads run it, each on some of the rows
 * @param shared whether several exchanges read it, so that its rows are kept until the last has
 */
public record Fragment(int id, Plan root, boolean parallel, boolean shared) {}
