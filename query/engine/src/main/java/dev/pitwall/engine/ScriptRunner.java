package dev.pitwall.engine;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.functions.Environment;
import dev.pitwall.plan.node.ExecutionMode;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.planner.analyzer.AnalyzedQuery;
import dev.pitwall.planner.analyzer.Analyzer;
import dev.pitwall.planner.analyzer.typing.ParameterValues;
import dev.pitwall.planner.optimizer.Optimizer;
import dev.pitwall.source.TableOptions;
import dev.pitwall.sql.tree.Option;
import dev.pitwall.sql.tree.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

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

    /** Gives the last statement's output. Nothing runs unless the whole script is well formed. */
    Output run(List<Statement> statements) {
        if (statements.isEmpty()) {
            throw SqlException.invalid("The request holds no statement");
        }
        for (Statement statement : statements.subList(0, statements.size() - 1)) {
            if (!(statement instanceof Statement.DefineTable || statement instanceof Statement.SetOption)) {
                throw SqlException.invalid("Only the last statement of a request may give rows")
                        .at(statement.span())
                        .hint("Send each query by itself. DEFINE TABLE and SET may come before it.");
            }
        }
        Output output = Output.NOTHING;
        for (Statement statement : statements) {
            output = run(statement);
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
        };
        parameters.addAll(analyzer.parameters());
        return output;
    }

    private Output query(AnalyzedQuery query, Environment environment) {
        if (values.describing()) {
            return Output.withoutRows(Result.Kind.ROWS, query.fields());
        }
        PhysicalPlan plan = optimize(query, environment);
        return new Output(Result.Kind.ROWS, query.fields(), request.start(plan, environment, false)::next);
    }

    private Output explain(Statement.Explain explain, Analyzer analyzer, Environment environment) {
        long start = System.nanoTime();
        AnalyzedQuery query = analyzer.analyze(explain.statement());
        if (values.describing()) {
            return Explanation.text(List.of());
        }
        PhysicalPlan plan = optimize(query, environment);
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
        definitions = definitions.withTable(define.name().text(), options);
        return Output.NOTHING;
    }

    private Output set(Option option, Analyzer analyzer) {
        Setting setting = Setting.named(option.name());
        Object value = analyzer.constant(option.value()).value();
        if (value != null || !values.describing()) { // A parameter that is only described has no value.
            definitions = setting.apply(definitions, value, option.value().span());
        }
        return Output.NOTHING;
    }

    private PhysicalPlan optimize(AnalyzedQuery analyzed, Environment environment) {
        LogicalQuery query = analyzed.query();
        Optional<ExecutionMode> mode = query.mode().or(definitions::mode);
        return Optimizer.optimize(new LogicalQuery(query.root(), query.shared(), query.columns(), mode), environment);
    }
}
