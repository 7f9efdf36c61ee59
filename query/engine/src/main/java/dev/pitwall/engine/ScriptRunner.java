package dev.pitwall.engine;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.engine.cache.QueryRunner;
import dev.pitwall.engine.change.Assertions;
import dev.pitwall.engine.change.ChangeRunner;
import dev.pitwall.engine.definition.Definitions;
import dev.pitwall.engine.definition.Workspace;
import dev.pitwall.engine.information.TableDescription;
import dev.pitwall.engine.statement.Explanation;
import dev.pitwall.engine.statement.Output;
import dev.pitwall.engine.strict.SpannerSyntax;
import dev.pitwall.engine.strict.SpannerTypes;
import dev.pitwall.engine.transaction.Transactions;
import dev.pitwall.planner.analyzer.typing.ParameterValues;
import dev.pitwall.sql.tree.Ddl;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Dml;
import dev.pitwall.sql.tree.SessionCommand;
import dev.pitwall.sql.tree.Statement;
import dev.pitwall.tables.transaction.Reading;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * Hands each statement of one request to what runs its kind. When it only describes them, no query is started.
 *
 * <p>A script that fails leaves none of its definitions behind, but for those that came before a statement which it
 * cannot take back: a stored change, or one that concerns transactions.
 */
final class ScriptRunner {
    private final Request request;
    private final Workspace workspace;
    private final Transactions transactions;
    private final ParameterValues values;
    private final List<Field> parameters = new ArrayList<>();

    /** The session's, with those of the script that it has yet to be given. */
    private Definitions definitions;

    ScriptRunner(Request request, Workspace workspace, Transactions transactions, ParameterValues values) {
        this.request = request;
        this.transactions = transactions;
        this.workspace = workspace;
        this.definitions = workspace.current();
        this.values = values;
    }

    /** Gives the last statement's output. Nothing runs unless the whole script is well formed. */
    Output run(List<Statement> statements) {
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
        if (request.isStrict()) {
            statements.forEach(SpannerSyntax::check);
        }
        Output output = Output.NOTHING;
        try {
            for (Statement statement : statements) {
                output = request.onEnoughStack(() -> run(statement));
            }
            publish();
        } finally {
            workspace.trim();
        }
        return output;
    }

    /** The parameters that the script uses, in order of first use. */
    List<Field> parameters() {
        Set<String> seen = new HashSet<>();
        return parameters.stream()
                .filter(field -> field.name().isEmpty() || seen.add(field.name().toLowerCase(Locale.ROOT)))
                .toList();
    }

    private Output run(Statement written) {
        Statement statement =
                written instanceof Statement.Drop drop && !definitions.covers(drop) ? Ddl.Drop.of(drop) : written;
        LocalContext context =
                new LocalContext(request, transactions, definitions, values, () -> readingFor(statement));
        Output output = switch (statement) {
            case Statement.QueryStatement query -> query(query, context);
            case Dml dml -> ChangeRunner.run(dml, context);
            case Statement.ExplainChange explain -> ChangeRunner.explain(explain, context);
            case Statement.Assert assertion -> Assertions.run(assertion, context);
            case Statement.Explain explain -> Explanation.run(explain, context);
            case Statement.Describe describe ->
                TableDescription.of(context.analyzer().table(describe.subject()));
            case Statement.DefineTable define -> TemporaryObjects.define(define, context);
            case Definition definition -> TemporaryObjects.create(definition, context);
            case Statement.Drop drop -> TemporaryObjects.drop(drop, context);
            case Ddl ddl -> {
                context.requireLargeStack(); // It may analyze any stored view again.
                yield new SchemaStatements(context, transactions).run(ddl);
            }
            case SessionCommand command -> command(command, context);
        };
        definitions = context.definitions();
        if (values.describing()) {
            parameters.addAll(context.analyzer().parameters());
        } else if (context.hasWritten() || statement instanceof Ddl) {
            publish();
        } else {
            workspace.reserveFor(definitions);
        }
        return output;
    }

    private Optional<Reading> readingFor(Statement statement) {
        boolean isOutsideTransactions =
                statement instanceof Ddl || (statement instanceof Dml && transactions.isPartitioned());
        return values.describing() || isOutsideTransactions ? transactions.peek() : transactions.read();
    }

    private static Output query(Statement.QueryStatement query, LocalContext context) {
        Output output = QueryRunner.run(query, context);
        if (context.isStrict()) {
            SpannerTypes.checkResult(output.columns());
        }
        return context.settled(output);
    }

    private Output command(SessionCommand command, LocalContext context) {
        SessionCommands commands = new SessionCommands(context, transactions);
        if (values.describing() || SessionCommands.changesOnlyDefinitions(command)) {
            return commands.run(command);
        }
        publish();
        Output output = commands.run(command);
        context.define(workspace.current()); // A rollback changes them.
        return output;
    }

    private void publish() {
        if (!values.describing()) {
            transactions.define(definitions);
        }
    }

    private static boolean givesRows(Statement statement) {
        return switch (statement) {
            case Statement.QueryStatement _, Statement.Explain _, Statement.ExplainChange _, Statement.Describe _ ->
                true;
            case Statement.Assert _, Statement.DefineTable _, Statement.Drop _, Ddl _, Definition _ -> false;
            case SessionCommand.Show _ -> true;
            case SessionCommand _ -> false;
            case Dml dml -> dml.returning() != null;
        };
    }
}
