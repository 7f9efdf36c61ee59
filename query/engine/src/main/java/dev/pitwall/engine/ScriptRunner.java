package dev.pitwall.engine;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.engine.cache.QueryRunner;
import dev.pitwall.engine.change.ChangeRunner;
import dev.pitwall.engine.definition.Definitions;
import dev.pitwall.engine.information.TableDescription;
import dev.pitwall.engine.statement.Explanation;
import dev.pitwall.engine.statement.Output;
import dev.pitwall.engine.statement.StatementContext;
import dev.pitwall.engine.transaction.Transactions;
import dev.pitwall.planner.analyzer.typing.ParameterValues;
import dev.pitwall.sql.tree.Ddl;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Dml;
import dev.pitwall.sql.tree.Option;
import dev.pitwall.sql.tree.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.LongConsumer;

/** Hands each statement of one request to what runs its kind. When it only describes them, no query is started. */
final class ScriptRunner {
    private final Request request;
    private final Transactions transactions;
    private final ParameterValues values;
    private final Timestamp now = Timestamp.of(Instant.now());
    private final List<Field> parameters = new ArrayList<>();
    private Definitions definitions;

    ScriptRunner(Request request, Transactions transactions, Definitions definitions, ParameterValues values) {
        this.request = request;
        this.transactions = transactions;
        this.definitions = definitions;
        this.values = values;
    }

    /**
     * Gives the last statement's output. Nothing runs unless the whole script is well formed.
     *
     * @param tableBytes is told what the temporary tables take after each statement, and may fail it
     */
    Output run(List<Statement> statements, LongConsumer tableBytes) {
        if (statements.isEmpty()) {
            throw SqlException.invalid("The request holds no statement");
        }
        for (Statement statement : statements.subList(0, statements.size() - 1)) {
            if (givesRows(statement)) {
                throw SqlException.invalid("Only the last statement of a request may give rows")
                        .at(statement.span())
                        .hint("Send each query by itself. Definitions, changes and SET may come before it.");
            }
        }
        Output output = Output.NOTHING;
        for (Statement statement : statements) {
            output = request.onEnoughStack(() -> run(statement));
            tableBytes.accept(definitions.retainedBytes());
        }
        return output;
    }

    /** The session's definitions with those of the script. */
    Definitions definitions() {
        return definitions;
    }

    /** The parameters that the script uses, in order of first use. */
    List<Field> parameters() {
        Set<String> seen = new HashSet<>();
        return parameters.stream()
                .filter(field -> field.name().isEmpty() || seen.add(field.name().toLowerCase(Locale.ROOT)))
                .toList();
    }

    private Output run(Statement statement) {
        LocalContext context = new LocalContext(request, transactions, definitions, values, now);
        Output output = switch (statement) {
            case Statement.QueryStatement query -> QueryRunner.run(query, context);
            case Dml dml -> ChangeRunner.run(dml, context);
            case Statement.Explain explain -> Explanation.run(explain, context);
            case Statement.Describe describe ->
                TableDescription.of(context.analyzer().table(describe.subject()));
            case Statement.DefineTable define -> TemporaryObjects.define(define, context);
            case Definition definition -> TemporaryObjects.create(definition, context);
            case Statement.Drop drop -> TemporaryObjects.drop(drop, context);
            case Ddl ddl -> throw SqlException.unsupported("A stored schema").at(ddl.span());
            case Statement.SetOption set -> set(set.option(), context);
        };
        definitions = context.definitions();
        if (context.isDescribing()) {
            parameters.addAll(context.analyzer().parameters());
        }
        return output;
    }

    private static boolean givesRows(Statement statement) {
        return switch (statement) {
            case Statement.QueryStatement _, Statement.Explain _, Statement.Describe _ -> true;
            case Statement.DefineTable _, Statement.SetOption _, Statement.Drop _, Ddl _, Definition _ -> false;
            case Dml dml -> dml.returning() != null;
        };
    }

    private static Output set(Option option, StatementContext context) {
        Setting setting = Setting.named(option.name());
        Object value = context.analyzer().constant(option.value()).value();
        if (value != null || !context.isDescribing()) { // A parameter that is only described has no value.
            context.define(
                    setting.apply(context.definitions(), value, option.value().span()));
        }
        return Output.NOTHING;
    }
}
