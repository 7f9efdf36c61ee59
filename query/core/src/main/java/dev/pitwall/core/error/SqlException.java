package dev.pitwall.core.error;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A failure as users see it. Code, position, cause and hint stay apart until a client prints them. */
public final class SqlException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final ErrorCode code;
    private transient @Nullable Span span;
    private transient @Nullable Excerpt excerpt;
    private @Nullable String reason;
    private @Nullable String hint;
    private @Nullable Condition condition;

    public SqlException(ErrorCode code, String message) {
        this(code, message, null);
    }

    public SqlException(ErrorCode code, String message, @Nullable Throwable original) {
        // SAFE. may raise one of these for every row, and only our own bugs need a stack trace.
        super(message, original, true, code == ErrorCode.INTERNAL);
        this.code = code;
    }

    public static SqlException invalid(String message) {
        return new SqlException(ErrorCode.INVALID_ARGUMENT, message);
    }

    public static SqlException outOfRange(String message) {
        return new SqlException(ErrorCode.OUT_OF_RANGE, message);
    }

    public static SqlException unsupported(String feature) {
        return new SqlException(ErrorCode.UNIMPLEMENTED, feature + " is not supported");
    }

    /** For what Pitwall can do, and refuses under strict. */
    public static SqlException notInSpanner(String feature) {
        return invalid(feature + " is not allowed in strict mode").because("Cloud Spanner would refuse it.");
    }

    /** Any failure as one that a client can print. */
    public static SqlException from(Throwable failure) {
        return switch (failure) {
            case SqlException known -> known;
            case OutOfMemoryError _ ->
                new SqlException(ErrorCode.RESOURCE_EXHAUSTED, "The Java heap is full", failure)
                        .hint("Give the JVM a larger heap with -Xmx.");
            default -> new SqlException(ErrorCode.INTERNAL, "Internal error: " + failure, failure);
        };
    }

    /** Points at the SQL at fault. The first position given is the most exact, so it stays. */
    public SqlException at(Span position) {
        if (span == null) {
            span = position;
        }
        return this;
    }

    /** Supplies the text that the position refers to, which gives the error its line and column. */
    public SqlException in(String sql) {
        if (span != null && excerpt == null) {
            excerpt = Excerpt.of(sql, span);
        }
        return this;
    }

    public SqlException because(String cause) {
        reason = cause;
        return this;
    }

    public SqlException hint(String advice) {
        hint = advice;
        return this;
    }

    public SqlException hint(Optional<String> advice) {
        return advice.map(this::hint).orElse(this);
    }

    public Optional<String> hint() {
        return Optional.ofNullable(hint);
    }

    public SqlException as(Condition known) {
        condition = known;
        return this;
    }

    public Optional<Condition> condition() {
        return Optional.ofNullable(condition);
    }

    public ErrorCode code() {
        return code;
    }

    public Optional<Span> span() {
        return Optional.ofNullable(span);
    }

    public Optional<String> reason() {
        return Optional.ofNullable(reason);
    }

    /** Everything known about the failure, laid out for a person. */
    public String report() {
        StringBuilder text = new StringBuilder().append(code).append(": ").append(getMessage());
        if (excerpt != null) {
            text.append(" [at " + excerpt.line() + ":" + excerpt.column() + "]");
            text.append("\n  ").append(excerpt.text()).append("\n  ").append(excerpt.underline());
        }
        reason().ifPresent(cause -> text.append("\n  Cause: ").append(cause));
        hint().ifPresent(advice -> text.append("\n  Hint: ").append(advice));
        return text.toString();
    }
}
