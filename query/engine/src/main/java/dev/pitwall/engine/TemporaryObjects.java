package dev.pitwall.engine;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.engine.change.TableWriter;
import dev.pitwall.engine.definition.Defined;
import dev.pitwall.engine.definition.Definitions;
import dev.pitwall.engine.definition.TemporaryTable;
import dev.pitwall.engine.statement.Output;
import dev.pitwall.engine.statement.StatementContext;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.AnalyzedQuery;
import dev.pitwall.source.TableColumn;
import dev.pitwall.source.TableOptions;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Statement;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Runs the statements that make and drop a session's own tables, views and functions. */
final class TemporaryObjects {
    private TemporaryObjects() {}

    static Output define(Statement.DefineTable define, StatementContext context) {
        TableOptions options = context.analyzer().options(define.options());
        try {
            context.catalog().open(options); // A wrong path or option is reported now, where it was written.
        } catch (SqlException failure) {
            throw failure.at(define.name().span());
        }
        context.define(context.definitions().withFiles(define.name(), options));
        return Output.NOTHING;
    }

    static Output create(Definition definition, StatementContext context) {
        Definitions before = context.definitions();
        if (!before.admits(definition)) {
            return Output.NOTHING;
        }
        String name = definition.name().text();
        context.define(
                switch (definition) {
                    case Definition.Table table -> before.withTable(name, newTable(table, context));
                    case Definition.View view -> before.withTable(name, new Defined.View(view));
                    case Definition.Routine routine -> before.withFunction(name, routine);
                });
        if (definition instanceof Definition.Inlined inlined) {
            context.analyzer().check(inlined);
        }
        return Output.NOTHING;
    }

    static Output drop(Statement.Drop drop, StatementContext context) {
        context.define(context.definitions().without(drop));
        return Output.NOTHING;
    }

    private static TemporaryTable newTable(Definition.Table syntax, StatementContext context) {
        AnalyzedQuery query = context.analyzer().analyze(syntax);
        List<Integer> all = IntStream.range(0, query.fields().size()).boxed().toList();
        TemporaryTable empty = new TemporaryTable(
                syntax.name().text(),
                Lists.map(query.fields(), field -> new TableColumn(field.name(), field.type())),
                Set.copyOf(Lists.filter(
                        all,
                        place -> place < syntax.columns().size()
                                && syntax.columns().get(place).notNull())));
        try (TableWriter writer = new TableWriter(empty, List.of(), context.memory())) {
            context.drain(query.query(), writer::append);
            return writer.finish();
        }
    }
}
