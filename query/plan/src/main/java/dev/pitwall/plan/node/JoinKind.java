package dev.pitwall.plan.node;

import dev.pitwall.plan.expression.Column;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a join makes of the pairs that match and the rows that do not. */
public enum JoinKind {
    INNER,
    LEFT,
    RIGHT,
    FULL,
    /** The left rows that have a match. */
    SEMI,
    /** The left rows that have none. */
    ANTI,
    /** The right rows that have a match. */
    RIGHT_SEMI,
    /** The right rows that have none. */
    RIGHT_ANTI,
    /** Every left row once, with a BOOL that says whether it has a match. */
    MARK,
    /** Like LEFT, but a second match for a left row is an error: the join of a scalar subquery. */
    SINGLE;

    public boolean outputsLeft() {
        return this != RIGHT_SEMI && this != RIGHT_ANTI;
    }

    public boolean outputsRight() {
        return this != SEMI && this != ANTI && this != MARK;
    }

    public boolean keepsUnmatchedLeft() {
        return this == LEFT || this == FULL || this == ANTI || this == MARK || this == SINGLE;
    }

    public boolean keepsUnmatchedRight() {
        return this == RIGHT || this == FULL || this == RIGHT_ANTI;
    }

    /** Whether each left row can be settled in its turn, with no record of which right rows have matched. */
    public boolean followsLeft() {
        return outputsLeft() && !keepsUnmatchedRight();
    }

    /** The kind that gives the same rows with the sides swapped, if there is one. */
    public Optional<JoinKind> mirrored() {
        return switch (this) {
            case INNER, FULL -> Optional.of(this);
            case LEFT -> Optional.of(RIGHT);
            case RIGHT -> Optional.of(LEFT);
            case SEMI -> Optional.of(RIGHT_SEMI);
            case ANTI -> Optional.of(RIGHT_ANTI);
            case RIGHT_SEMI -> Optional.of(SEMI);
            case RIGHT_ANTI -> Optional.of(ANTI);
            case MARK, SINGLE -> Optional.empty();
        };
    }

    List<Column> outputs(Plan left, Plan right, @Nullable Column mark) {
        if (mark != null) {
            return Lists.concat(left.outputs(), List.of(mark));
        }
        return Lists.concat(outputsLeft() ? left.outputs() : List.of(), outputsRight() ? right.outputs() : List.of());
    }
}
