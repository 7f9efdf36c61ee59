package dev.pitwall.kernel.runtime;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A request to stop, which running work looks at between batches. No thread is ever interrupted. */
public final class Cancellation {
    private final @Nullable Cancellation parent;
    private final AtomicReference<@Nullable SqlException> reason = new AtomicReference<>();

    public Cancellation() {
        this(null);
    }

    private Cancellation(@Nullable Cancellation parent) {
        this.parent = parent;
    }

    /** One that follows this one, and can also be cancelled alone. */
    public Cancellation child() {
        return new Cancellation(this);
    }

    /** The first reason given is the one that {@link #check} throws. */
    public void cancel(SqlException why) {
        reason.compareAndSet(null, why);
    }

    /** Stops work whose rows nobody will read. */
    public void abandon() {
        if (reason.get() == null) {
            cancel(new SqlException(ErrorCode.CANCELLED, "The result was closed"));
        }
    }

    public void check() {
        if (parent != null) {
            parent.check();
        }
        SqlException why = reason.get();
        if (why != null) {
            throw why;
        }
    }
}
