package dev.pitwall.jdbc.base;

import java.sql.SQLException;
import java.sql.Wrapper;

/** An object that wraps no other, and so unwraps only to its own types. */
public interface SelfWrapper extends Wrapper {
    @Override
    default boolean isWrapperFor(Class<?> type) {
        return type.isInstance(this);
    }

    @Override
    default <T> T unwrap(Class<T> type) throws SQLException {
        if (!isWrapperFor(type)) {
            throw Errors.invalid(getClass().getSimpleName() + " is not a " + type.getName());
        }
        return type.cast(this);
    }
}
