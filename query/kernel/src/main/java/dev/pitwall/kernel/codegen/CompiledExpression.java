package dev.pitwall.kernel.codegen;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.type.Layout;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.functions.Environment;
import dev.pitwall.kernel.runtime.Scratch;
import dev.pitwall.plan.expression.CallSite;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.node.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs one expression by the generated loop that suits each batch. For one thread. */
public final class CompiledExpression {
    /**
     * The most nodes in one loop. The JVM never compiles a method of over 8,000 bytes, and a node takes up to about 80
     * together with its input.
     */
    public static final int MAX_SIZE = 64;

    private final Type type;
    private final Expression template;
    private final Environment environment;
    private final List<Column> columns = new ArrayList<>();
    private final List<Integer> columnInputs = new ArrayList<>();
    private final Vector[] inputs;
    private final IdentityHashMap<Expression.Call, CallSite> knownSites = new IdentityHashMap<>();

    private @Nullable Shape shape;
    private LoopGenerator.@Nullable Generated generated;
    private CallSite[] sites = {};
    private boolean wide;

    private long[] values = {};
    private boolean[] nulls = {};
    private @Nullable VectorBuilder builder;

    public CompiledExpression(Expression expression, Environment environment) {
        Template abstracted = new Template(expression);
        this.type = expression.type();
        this.template = abstracted.expression();
        this.environment = environment;
        inputs = new Vector[abstracted.inputs().size()];
        for (int i = 0; i < inputs.length; i++) {
            if (abstracted.inputs().get(i) instanceof Expression.Literal literal) {
                inputs[i] = Vector.constant(literal.type(), literal.value(), 1);
            } else {
                columns.add((Column) abstracted.inputs().get(i));
                columnInputs.add(i);
            }
        }
    }

    /** Whether the list costs one node, however long it is. */
    public static boolean isSetLookup(Expression expression) {
        return expression instanceof Expression.InList in && Template.isSetLookup(in);
    }

    /** The columns whose vectors {@link #evaluate} and {@link #select} take, in order. */
    public List<Column> columns() {
        return columns;
    }

    /** The value for each row, up to the one with which they pass {@code maxBytes}. Lent until the next call. */
    public FlatVector evaluate(List<Vector> vectors, int count, long maxBytes) {
        while (true) {
            LoopGenerator.Generated loop = loopFor(vectors, false);
            try {
                return loop.scale() != Form.UNSCALED || type.layout() == Layout.LONG
                        ? evaluateLongs(loop, count)
                        : evaluateIntoBuilder(loop, count, maxBytes);
            } catch (ArithmeticException overflow) {
                widen(overflow);
            }
        }
    }

    /** Writes the rows for which the condition is TRUE, and returns how many they are. */
    public int select(List<Vector> vectors, int count, int[] selected) {
        while (true) {
            try {
                return loopFor(vectors, true).loop().run(inputs, sites, selected, nulls, count, 0);
            } catch (ArithmeticException overflow) {
                widen(overflow);
            }
        }
    }

    private FlatVector evaluateLongs(LoopGenerator.Generated loop, int count) {
        values = Scratch.longs(values, count);
        nulls = Scratch.booleans(nulls, count);
        boolean anyNull = loop.loop().run(inputs, sites, values, nulls, count, 0) != 0;
        return new LongVector(type, values, Math.max(loop.scale(), 0), anyNull ? nulls : null, count);
    }

    private FlatVector evaluateIntoBuilder(LoopGenerator.Generated loop, int count, long maxBytes) {
        if (builder == null) {
            builder = VectorBuilder.of(type);
        }
        builder.clear();
        builder.reserve(count);
        loop.loop().run(inputs, sites, builder, nulls, count, maxBytes);
        FlatVector results = builder.build();
        if (builder.variableBytes() / 2 > maxBytes) {
            builder = null; // The room that one outsized value took is not kept.
        }
        return results;
    }

    /** Data that has overflowed once will again, so the change is for good. */
    private void widen(ArithmeticException overflow) {
        if (wide) {
            throw overflow;
        }
        wide = true;
    }

    private LoopGenerator.Generated loopFor(List<Vector> vectors, boolean selects) {
        for (int i = 0; i < vectors.size(); i++) {
            inputs[columnInputs.get(i)] = vectors.get(i);
        }
        if (generated == null || !fits(requireNonNull(shape), selects)) {
            shape = new Shape(template, Lists.map(Arrays.asList(inputs), Form::of), selects, wide);
            generated = LoopCache.loopFor(shape);
            sites = generated.sites().stream()
                    .map(call -> knownSites.computeIfAbsent(call, _ -> new CallSite(call, environment)))
                    .toArray(CallSite[]::new);
        }
        return generated;
    }

    private boolean fits(Shape last, boolean selects) {
        for (int input : columnInputs) {
            if (!last.inputs().get(input).describes(inputs[input])) {
                return false;
            }
        }
        return last.selects() == selects && last.wide() == wide;
    }
}
