package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.type.Type;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A CREATE statement. */
public sealed interface Definition extends Statement {
    Name name();

    Conflict conflict();

    Kind kind();

    enum Kind {
        TABLE,
        VIEW,
        FUNCTION,
        AGGREGATE_FUNCTION,
        TABLE_FUNCTION;

        /** What a message calls it. */
        public String noun() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** What happens if the name is taken. */
    enum Conflict {
        FAIL,
        REPLACE,
        KEEP
    }

    /** It has columns, a query or both. */
    record Table(
            Name name,
            Conflict conflict,
            List<TypedColumn> columns,
            @Nullable Query query,
            Span span) implements Definition {
        @Override
        public Kind kind() {
            return Kind.TABLE;
        }
    }

    /** @param name empty for the one column of a value table, as in {@code TABLE<INT64>} */
    record TypedColumn(Identifier name, Type type, boolean notNull) {}

    /** What is analyzed again wherever it is used. */
    sealed interface Inlined extends Definition {
        Origin origin();
    }

    /**
     * @param script the text that the definition's spans refer to
     * @param depth how many levels deep it is
     */
    record Origin(String script, int depth) {}

    /** @param columns names for the query's columns, or none to keep its own */
    record View(Name name, Conflict conflict, List<Identifier> columns, Query query, Origin origin, Span span)
            implements Inlined {
        @Override
        public Kind kind() {
            return Kind.VIEW;
        }
    }

    /** A scalar or an aggregate function. */
    record Function(
            Name name,
            Conflict conflict,
            Kind kind,
            List<Parameter> parameters,
            @Nullable Type result,
            Expr body,
            Origin origin,
            Span span)
            implements Routine {}

    /** @param result the columns after RETURNS TABLE, if any */
    record TableFunction(
            Name name,
            Conflict conflict,
            List<Parameter> parameters,
            List<TypedColumn> result,
            Query body,
            Origin origin,
            Span span)
            implements Routine {
        @Override
        public Kind kind() {
            return Kind.TABLE_FUNCTION;
        }
    }

    /** A function of any kind. */
    sealed interface Routine extends Inlined {
        List<Parameter> parameters();
    }

    sealed interface Parameter {
        Identifier name();

        /** Whether each call settles its type. */
        boolean templated();
    }

    /** @param type null for ANY TYPE */
    record ValueParameter(
            Identifier name, @Nullable Type type, @Nullable Expr fallback, boolean notAggregate) implements Parameter {
        @Override
        public boolean templated() {
            return type == null;
        }
    }

    /** @param columns none for ANY TABLE */
    record TableParameter(Identifier name, List<TypedColumn> columns) implements Parameter {
        @Override
        public boolean templated() {
            return columns.isEmpty();
        }
    }
}
