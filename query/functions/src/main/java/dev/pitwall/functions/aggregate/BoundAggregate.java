package dev.pitwall.functions.aggregate;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.functions.Accumulator;
import dev.pitwall.functions.AggregateFunction;
import java.util.List;

/** A built-in aggregate with its types settled. */
record BoundAggregate(BuiltInAggregate kind, List<Type> argumentTypes, Type resultType) implements AggregateFunction {
    @Override
    public String name() {
        return kind.name();
    }

    @Override
    public Type stateType() {
        return newAccumulator().states(0, 0).type();
    }

    @Override
    public boolean fallible() {
        return true;
    }

    @Override
    public Accumulator newAccumulator() {
        throw SqlException.unsupported(name());
    }
}
