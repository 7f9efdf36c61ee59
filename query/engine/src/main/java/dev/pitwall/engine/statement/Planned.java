package dev.pitwall.engine.statement;

import dev.pitwall.functions.Environment;

/** A plan, which other statements may share, and the environment in which this one must run it. */
public record Planned<T>(T plan, Environment environment) {}
