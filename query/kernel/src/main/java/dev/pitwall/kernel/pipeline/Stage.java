package dev.pitwall.kernel.pipeline;

/** A streaming step of a pipeline: what the threads share, and an {@link Operator} for each. */
public interface Stage {
    Operator newOperator();

    /**
     * Runs before anything beneath the stage is opened, once for each pipeline that it is part of.
     *
     * @return false if no input could give any output, in which case none is read
     */
    default boolean prepare() {
        return true;
    }

    /** Frees what it holds. It may come more than once. */
    default void close() {}
}
