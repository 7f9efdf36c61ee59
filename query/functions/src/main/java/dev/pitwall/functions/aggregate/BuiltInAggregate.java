package dev.pitwall.functions.aggregate;

import static dev.pitwall.core.type.ScalarType.BIGNUMERIC;
import static dev.pitwall.core.type.ScalarType.BOOL;
import static dev.pitwall.core.type.ScalarType.BYTES;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.INTERVAL;
import static dev.pitwall.core.type.ScalarType.NUMERIC;
import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.type.Type;
import dev.pitwall.functions.AggregateFunction;
import dev.pitwall.functions.Signature;
import dev.pitwall.functions.Signature.Argument;
import dev.pitwall.functions.Signature.Constraint;
import dev.pitwall.functions.TypePattern;
import java.util.List;
import java.util.Optional;

/** The aggregate functions and their signatures. */
public enum BuiltInAggregate {
    ANY_VALUE("A value from some row; NULL only if all are."),
    ARRAY_AGG("The values as an array, NULLs included."),
    ARRAY_CONCAT_AGG("The elements of all the arrays as one array."),
    AVG("The mean. NaN if any value is."),
    BIT_AND("The bitwise AND of the values."),
    BIT_OR("The bitwise OR of the values."),
    BIT_XOR("The bitwise XOR of the values."),
    CORR("Pearson's correlation of the pairs without a NULL; NULL for fewer than two, NaN if a side is constant."),
    COUNT("How many values are not NULL. `COUNT(*)` counts rows."),
    COUNTIF("How many values are TRUE."),
    COVAR_POP("The population covariance of the pairs without a NULL."),
    COVAR_SAMP("The sample covariance of the pairs without a NULL; NULL for fewer than two."),
    LOGICAL_AND("Whether all values are TRUE."),
    LOGICAL_OR("Whether any value is TRUE."),
    MAX("The greatest value. NaN if any value is."),
    MIN("The least value. NaN if any value is."),
    STDDEV("The same as `STDDEV_SAMP`."),
    STDDEV_POP("The population standard deviation."),
    STDDEV_SAMP("The sample standard deviation; NULL for fewer than two values."),
    STRING_AGG("The values joined by a delimiter, which is a comma unless given."),
    SUM("The sum. For INT64 and decimals it is exact, and fails only if the total is out of range."),
    VARIANCE("The same as `VAR_SAMP`."),
    VAR_POP("The population variance."),
    VAR_SAMP("The sample variance; NULL for fewer than two values.");

    private static final TypePattern ANY = new TypePattern.Variable();
    private static final TypePattern ANY_ARRAY = new TypePattern.ArrayOfVariable();

    private final String doc;

    BuiltInAggregate(String doc) {
        this.doc = doc;
    }

    public static Optional<BuiltInAggregate> find(String name) {
        for (BuiltInAggregate aggregate : values()) {
            if (aggregate.name().equalsIgnoreCase(name)) {
                return Optional.of(aggregate);
            }
        }
        return Optional.empty();
    }

    /** One line for the reference. */
    public String doc() {
        return doc;
    }

    public List<Signature> signatures() {
        return switch (this) {
            case ANY_VALUE -> List.of(unary(ANY, ANY, Constraint.NONE));
            case ARRAY_AGG -> List.of(unary(ANY, ANY_ARRAY, Constraint.NONE));
            case ARRAY_CONCAT_AGG -> List.of(unary(ANY_ARRAY, ANY_ARRAY, Constraint.NONE));
            case AVG ->
                List.of(unary(INT64, FLOAT64), closed(FLOAT64), closed(NUMERIC), closed(BIGNUMERIC), closed(INTERVAL));
            case SUM -> List.of(closed(INT64), closed(FLOAT64), closed(NUMERIC), closed(BIGNUMERIC), closed(INTERVAL));
            case BIT_AND, BIT_OR, BIT_XOR -> List.of(closed(INT64));
            case CORR, COVAR_POP, COVAR_SAMP -> List.of(paired(FLOAT64), paired(NUMERIC), paired(BIGNUMERIC));
            case COUNT ->
                List.of(
                        new Signature(List.of(), new TypePattern.Exact(INT64), Constraint.NONE),
                        unary(ANY, new TypePattern.Exact(INT64), Constraint.NONE));
            case COUNTIF -> List.of(unary(BOOL, INT64));
            case LOGICAL_AND, LOGICAL_OR -> List.of(closed(BOOL));
            case MAX, MIN -> List.of(unary(ANY, ANY, Constraint.ORDERABLE));
            case STDDEV, STDDEV_POP, STDDEV_SAMP, VARIANCE, VAR_POP, VAR_SAMP ->
                List.of(closed(FLOAT64), unary(NUMERIC, FLOAT64), unary(BIGNUMERIC, FLOAT64));
            case STRING_AGG -> List.of(closed(STRING), delimited(STRING), closed(BYTES), delimited(BYTES));
        };
    }

    /** The overload for exactly these types. */
    public Optional<AggregateFunction> bind(List<Type> argumentTypes) {
        for (Signature signature : signatures()) {
            Optional<Type> result = signature.resultFor(argumentTypes);
            if (result.isPresent()) {
                return Optional.of(new BoundAggregate(this, List.copyOf(argumentTypes), result.get()));
            }
        }
        return Optional.empty();
    }

    private static Signature closed(Type type) {
        return unary(type, type);
    }

    private static Signature unary(Type argument, Type result) {
        return unary(new TypePattern.Exact(argument), new TypePattern.Exact(result), Constraint.NONE);
    }

    private static Signature unary(TypePattern argument, TypePattern result, Constraint constraint) {
        return new Signature(List.of(Argument.required("value", argument)), result, constraint);
    }

    private static Signature paired(Type type) {
        TypePattern number = new TypePattern.Exact(type);
        return new Signature(
                List.of(Argument.required("x", number), Argument.required("y", number)),
                new TypePattern.Exact(FLOAT64),
                Constraint.NONE);
    }

    private static Signature delimited(Type type) {
        TypePattern text = new TypePattern.Exact(type);
        return new Signature(
                List.of(Argument.required("value", text), Argument.required("delimiter", text)), text, Constraint.NONE);
    }
}
