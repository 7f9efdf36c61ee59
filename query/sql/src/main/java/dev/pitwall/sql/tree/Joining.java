package dev.pitwall.sql.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A join, less its left side. At most one of {@code on} and {@code using} is given. */
public interface Joining {
    FromItem.JoinType type();

    FromItem right();

    @Nullable
    Expr on();

    List<Identifier> using();

    List<Hint> hints();
}
