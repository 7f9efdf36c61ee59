package dev.pitwall.source;

import dev.pitwall.core.value.Relation;
import java.util.List;

/**
 * A filter simple enough to hand to a source, with GoogleSQL's meaning: a row passes if it is TRUE. Columns are places
 * in {@link Table#columns}. Values have the column's type, and are neither NULL nor NaN.
 */
public sealed interface Predicate {
    record Compare(int column, Relation relation, Object value) implements Predicate {}

    record In(int column, List<Object> values) implements Predicate {}

    record IsNull(int column) implements Predicate {}

    record IsNotNull(int column) implements Predicate {}

    record And(List<Predicate> operands) implements Predicate {}

    record Or(List<Predicate> operands) implements Predicate {}
}
