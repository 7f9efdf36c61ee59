package dev.pitwall.functions;

/** A scalar function with one of its signatures. */
public record ScalarOverload(Signature signature, ScalarFunction function) {}
