package dev.pitwall.functions.aggregate;

import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.functions.Accumulator;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps a {@link GroupState} for each group that has had a value. Any other group has a fixed result. */
final class GroupStateAccumulator implements Accumulator {
    private final StructType stateType;
    private final Type resultType;
    private final Supplier<GroupState> factory;
    private final @Nullable Object emptyResult;
    private boolean keepsNulls;
    private @Nullable GroupState[] states = {};
    private long stateBytes;

    GroupStateAccumulator(List<Type> stateFields, Type resultType, Supplier<GroupState> factory) {
        this(stateFields, resultType, null, factory);
    }

    GroupStateAccumulator(
            List<Type> stateFields, Type resultType, @Nullable Object emptyResult, Supplier<GroupState> factory) {
        this.stateType = StructType.of(stateFields);
        this.resultType = resultType;
        this.emptyResult = emptyResult;
        this.factory = factory;
    }

    /** Makes NULL count as a value. */
    Accumulator keepingNulls() {
        keepsNulls = true;
        return this;
    }

    @Override
    public void grow(int groupCount) {
        if (groupCount > states.length) {
            states = Arrays.copyOf(states, Math.max(groupCount, 2 * states.length));
        }
    }

    @Override
    public void add(int[] groups, List<Vector> arguments, int count) {
        for (int row = 0; row < count; row++) {
            Object value = arguments.getFirst().get(row);
            if (value != null || keepsNulls) {
                GroupState state = checkOut(groups[row]);
                if (value == null) {
                    state.addNull(arguments, row);
                } else {
                    state.add(value, arguments, row);
                }
                stateBytes += state.retainedBytes();
            }
        }
    }

    @Override
    public void merge(int[] groups, Vector partials, int count) {
        for (int row = 0; row < count; row++) {
            if (partials.get(row) instanceof StructValue partial) {
                GroupState state = checkOut(groups[row]);
                state.merge(partial);
                stateBytes += state.retainedBytes();
            }
        }
    }

    @Override
    public Vector states(int start, int end) {
        return collect(stateType, start, end, null, GroupState::state);
    }

    @Override
    public Vector results(int start, int end) {
        return collect(resultType, start, end, emptyResult, GroupState::result);
    }

    @Override
    public long retainedBytes() {
        return (long) Integer.BYTES * states.length + stateBytes;
    }

    /** The group's state, with its size taken off the total until the caller has changed it. */
    private GroupState checkOut(int group) {
        GroupState state = states[group];
        if (state == null) {
            state = factory.get();
            states[group] = state;
        } else {
            stateBytes -= state.retainedBytes();
        }
        return state;
    }

    private Vector collect(
            Type type, int start, int end, @Nullable Object empty, Function<GroupState, @Nullable Object> part) {
        VectorBuilder builder = VectorBuilder.of(type);
        for (int group = start; group < end; group++) {
            GroupState state = states[group];
            builder.appendValue(state == null ? empty : part.apply(state));
        }
        return builder.build();
    }
}
