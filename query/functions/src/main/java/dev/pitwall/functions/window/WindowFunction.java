package dev.pitwall.functions.window;

import static dev.pitwall.core.type.ScalarType.BIGNUMERIC;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.NUMERIC;

import dev.pitwall.core.type.Type;
import dev.pitwall.functions.Signature;
import dev.pitwall.functions.Signature.Argument;
import dev.pitwall.functions.Signature.Cardinality;
import dev.pitwall.functions.Signature.Constraint;
import dev.pitwall.functions.TypePattern;
import java.util.List;
import java.util.Optional;

/** The functions that need OVER, and their signatures. */
public enum WindowFunction {
    CUME_DIST("The share of the partition's rows that come before this row or tie with it."),
    DENSE_RANK("The row's rank from 1, with no gap after a tie."),
    FIRST_VALUE("The value in the frame's first row."),
    LAG("The value `offset` rows back, 1 unless given, or else the constant `default`."),
    LAST_VALUE("The value in the frame's last row."),
    LEAD("The value `offset` rows on, 1 unless given, or else the constant `default`."),
    NTH_VALUE("The value in the frame's row `n`, counted from 1."),
    NTILE("The row's bucket from 1, of so many that differ in size by at most a row."),
    PERCENTILE_CONT("The value at a fraction of the way through the partition's values, interpolated."),
    PERCENTILE_DISC("The first of the partition's values with at least that fraction of them at or below it."),
    PERCENT_RANK("The rank less one, over the partition's rows less one."),
    RANK("The row's rank from 1. Rows that tie share a rank, and leave a gap."),
    ROW_NUMBER("The row's place in its partition, from 1.");

    private static final TypePattern ANY = new TypePattern.Variable();
    private static final TypePattern COUNT = new TypePattern.Exact(INT64);
    private static final List<Type> FRACTIONS = List.of(FLOAT64, NUMERIC, BIGNUMERIC);

    private final String doc;

    WindowFunction(String doc) {
        this.doc = doc;
    }

    public static Optional<WindowFunction> find(String name) {
        for (WindowFunction function : values()) {
            if (function.name().equalsIgnoreCase(name)) {
                return Optional.of(function);
            }
        }
        return Optional.empty();
    }

    /** One line for the reference. */
    public String doc() {
        return doc;
    }

    public boolean isPercentile() {
        return this == PERCENTILE_CONT || this == PERCENTILE_DISC;
    }

    public boolean takesFrame() {
        return this == FIRST_VALUE || this == LAST_VALUE || this == NTH_VALUE;
    }

    public List<Signature> signatures() {
        Argument value = Argument.required("value", ANY);
        return switch (this) {
            case ROW_NUMBER, RANK, DENSE_RANK -> List.of(signature(COUNT));
            case PERCENT_RANK, CUME_DIST -> List.of(signature(new TypePattern.Exact(FLOAT64)));
            case NTILE -> List.of(signature(COUNT, Argument.required("buckets", COUNT)));
            case FIRST_VALUE, LAST_VALUE -> List.of(signature(ANY, value));
            case NTH_VALUE -> List.of(signature(ANY, value, Argument.required("n", COUNT)));
            case LAG, LEAD ->
                List.of(
                        signature(ANY, value, new Argument("offset", COUNT, Cardinality.OPTIONAL, 1L)),
                        signature(ANY, value, Argument.required("offset", COUNT), Argument.required("default", ANY)));
            case PERCENTILE_CONT ->
                FRACTIONS.stream()
                        .map(TypePattern.Exact::new)
                        .map(type -> signature(
                                type, Argument.required("value", type), Argument.required("percentile", type)))
                        .toList();
            case PERCENTILE_DISC ->
                FRACTIONS.stream()
                        .map(type -> new Signature(
                                List.of(value, Argument.required("percentile", new TypePattern.Exact(type))),
                                ANY,
                                Constraint.ORDERABLE))
                        .toList();
        };
    }

    private static Signature signature(TypePattern result, Argument... arguments) {
        return new Signature(List.of(arguments), result, Constraint.NONE);
    }
}
