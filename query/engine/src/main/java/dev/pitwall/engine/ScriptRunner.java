package dev.pitwall.engine;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.functions.Environment;
import dev.pitwall.kernel.Execution;
import dev.pitwall.plan.node.ExecutionMode;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.planner.analyzer.AnalyzedChange;
import dev.pitwall.planner.analyzer.AnalyzedQuery;
import dev.pitwall.planner.analyzer.Analyzer;
import dev.pitwall.planner.analyzer.typing.ParameterValues;
import dev.pitwall.planner.optimizer.Optimizer;
import dev.pitwall.source.TableColumn;
import dev.pitwall.source.TableOptions;
import dev.pitwall.sql.tree.Ddl;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Dml;
import dev.pitwall.sql.tree.Option;
import dev.pitwall.sql.tree.Statement;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/** Takes the statements of one request from text to output. When it only describes them, no query is started. */
final class ScriptRunner {
    private final Request request;
    private final ParameterValues values;
    private final Timestamp now = Timestamp.of(Instant.now());
    private final List<Field> parameters = new ArrayList<>();
    private Definitions definitions;

    ScriptRunner(Request request, Definitions definitions, ParameterValues values) {
        this.request = request;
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
            output = run(statement);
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
        Environment environment = new Environment(definitions.timeZone(), now);
        Analyzer analyzer = new Analyzer(new DefinedTables(definitions, request), values, environment);
        Output output = switch (statement) {
            case Statement.QueryStatement query -> query(analyzer.analyze(query), environment);
            case Statement.Explain explain -> explain(explain, analyzer, environment);
            case Statement.Describe describe -> TableDescription.of(analyzer.table(describe.subject()));
            case Statement.DefineTable define -> defineTable(define, analyzer);
            case Statement.SetOption set -> set(set.option(), analyzer);
            case Statement.Drop drop -> define(definitions.without(drop));
            case Definition definition ->
                definitions.admits(definition) ? create(definition, analyzer, environment) : Output.NOTHING;
            case Ddl ddl -> throw SqlException.unsupported("A stored schema").at(ddl.span());
            case Dml dml -> change(analyzer.analyze(dml), environment);
        };
        parameters.addAll(analyzer.parameters());
        return output;
    }

    private Output query(AnalyzedQuery query, Environment environment) {
        if (values.describing()) {
            return Output.withoutRows(Result.Kind.ROWS, query.fields());
        }
        PhysicalPlan plan = optimize(query.query(), environment);
        return new Output(Result.Kind.ROWS, query.fields(), request.start(plan, environment, false)::next);
    }

    private Output explain(Statement.Explain explain, Analyzer analyzer, Environment environment) {
        long start = System.nanoTime();
        AnalyzedQuery query = analyzer.analyze(explain.statement());
        if (values.describing()) {
            return Explanation.text(List.of());
        }
        PhysicalPlan plan = optimize(query.query(), environment);
        return explain.analyze()
                ? Explanation.measured(plan, environment, request, System.nanoTime() - start)
                : Explanation.of(plan);
    }

    private Output defineTable(Statement.DefineTable define, Analyzer analyzer) {
        TableOptions options = analyzer.options(define.options());
        try {
            request.open(options); // A wrong path or option is reported now, where it was written.
        } catch (SqlException failure) {
            throw failure.at(define.name().span());
        }
        return define(definitions.withFiles(define.name(), options));
    }

    private Output create(Definition definition, Analyzer analyzer, Environment environment) {
        String name = definition.name().text();
        Definitions next = switch (definition) {
            case Definition.Table table -> definitions.withTable(name, newTable(table, analyzer, environment));
            case Definition.View view -> definitions.withTable(name, new Defined.View(view));
            case Definition.Routine routine -> definitions.withFunction(name, routine);
        };
        if (definition instanceof Definition.Inlined inlined) {
            new Analyzer(new DefinedTables(next, request), values, environment).check(inlined);
        }
        return define(next);
    }

    private TemporaryTable newTable(Definition.Table syntax, Analyzer analyzer, Environment environment) {
        AnalyzedQuery query = analyzer.analyze(syntax);
        List<Integer> all = IntStream.range(0, query.fields().size()).boxed().toList();
        TemporaryTable empty = new TemporaryTable(
                syntax.name().text(),
                Lists.map(query.fields(), field -> new TableColumn(field.name(), field.type())),
                Set.copyOf(Lists.filter(
                        all,
                        place -> place < syntax.columns().size()
                                && syntax.columns().get(place).notNull())));
        try (TableWriter writer = new TableWriter(empty, AnalyzedChange.Kind.INSERT, all, request.memory())) {
            drain(query.query(), environment, writer::add);
            return writer.finish();
        }
    }

    /** The whole change is made before any row of THEN RETURN is given, so it does not depend on their being read. */
    private Output change(AnalyzedChange change, Environment environment) {
        TemporaryTable table = (TemporaryTable)
                requireNonNull(definitions.tables().get(change.table().name()));
        int width = change.returned().size();
        Deque<Batch> returned = new ArrayDeque<>();
        try (TableWriter writer = new TableWriter(table, change.kind(), change.written(), request.memory())) {
            long count = drain(change.query(), environment, batch -> {
                writer.add(batch);
                if (width > 0) {
                    List<Vector> columns = batch.columns();
                    returned.add(new Batch(columns.subList(columns.size() - width, columns.size()), batch.rowCount())
                            .copy());
                    request.memory().reserve(returned.getLast().retainedBytes());
                }
            });
            if (!values.describing() && change.assertedRows().orElse(count) != count) {
                throw SqlException.outOfRange("ASSERT_ROWS_MODIFIED expected "
                        + change.assertedRows().orElseThrow() + ", but the statement would modify " + count);
            }
            definitions = definitions.withTable(table.name(), writer.finish());
            return new Output(
                    width == 0 ? Result.Kind.NOTHING : Result.Kind.ROWS,
                    change.returned(),
                    returned::poll,
                    OptionalLong.of(count));
        }
    }

    /** Runs a query to its end, and counts its rows. */
    private long drain(LogicalQuery query, Environment environment, Consumer<Batch> sink) {
        long count = 0;
        if (!values.describing()) {
            Execution execution = request.start(optimize(query, environment), environment, false);
            for (Batch batch = execution.next(); batch != null; batch = execution.next()) {
                sink.accept(batch);
                count += batch.rowCount();
            }
        }
        return count;
    }

    private Output define(Definitions next) {
        definitions = next;
        return Output.NOTHING;
    }

    private static boolean givesRows(Statement statement) {
        return switch (statement) {
            case Statement.QueryStatement _, Statement.Explain _, Statement.Describe _ -> true;
            case Statement.DefineTable _, Statement.SetOption _, Statement.Drop _, Ddl _, Definition _ -> false;
            case Dml dml -> dml.returning() != null;
        };
    }

    private Output set(Option option, Analyzer analyzer) {
        Setting setting = Setting.named(option.name());
        Object value = analyzer.constant(option.value()).value();
        if (value != null || !values.describing()) { // A parameter that is only described has no value.
            definitions = setting.apply(definitions, value, option.value().span());
        }
        return Output.NOTHING;
    }

    private PhysicalPlan optimize(LogicalQuery query, Environment environment) {
        Optional<ExecutionMode> mode = query.mode().or(definitions::mode);
        return Optimizer.optimize(new LogicalQuery(query.root(), query.shared(), query.columns(), mode), environment);
    }
}
