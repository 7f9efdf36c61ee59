package dev.pitwall.plan.node;

import org.jspecify.annotations.Nullable;

/**
 * The rows of its partition that a window function sees for one row.
 *
 * @param byValue RANGE, in which offsets are differences of the order's one key, and rows that tie go together
 */
public record Frame(boolean byValue, Bound start, Bound end) {
    public static final Frame WHOLE = new Frame(false, Bound.UNBOUNDED, Bound.UNBOUNDED);

    /** @param offset for {@code PRECEDING} and {@code FOLLOWING}: a count of rows, or a value of the key's type */
    public record Bound(Kind kind, @Nullable Number offset) {
        public static final Bound UNBOUNDED = new Bound(Kind.UNBOUNDED, null);
        public static final Bound CURRENT_ROW = new Bound(Kind.CURRENT_ROW, null);

        private String text(String side) {
            return switch (kind) {
                case UNBOUNDED -> "UNBOUNDED " + side;
                case CURRENT_ROW -> "CURRENT ROW";
                case PRECEDING, FOLLOWING -> offset + " " + kind;
            };
        }
    }

    public enum Kind {
        UNBOUNDED,
        PRECEDING,
        CURRENT_ROW,
        FOLLOWING
    }

    @Override
    public String toString() {
        return (byValue ? "RANGE" : "ROWS") + " BETWEEN " + start.text("PRECEDING") + " AND " + end.text("FOLLOWING");
    }
}
