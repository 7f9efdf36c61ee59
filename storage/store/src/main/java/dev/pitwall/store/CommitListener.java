package dev.pitwall.store;

import dev.pitwall.store.data.Write;

/** Ties state that is kept in memory, such as a schema, to the order of commits. */
public interface CommitListener {
    CommitListener NONE = new CommitListener() {};

    /** Called once the timestamp is chosen and before anything is decided. If it throws, nothing is committed. */
    default void check(long timestamp) {}

    /** Called once the commit is durable, and before any reader can see it. It must not fail, wait or read. */
    default void publish(long timestamp) {}

    /** Called for each write, once the locks are released. It must not fail. */
    default void committed(Write write, int space) {}
}
