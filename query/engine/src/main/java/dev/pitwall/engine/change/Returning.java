package dev.pitwall.engine.change;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.planner.analyzer.AnalyzedChange;
import dev.pitwall.planner.analyzer.AnalyzedQuery;
import dev.pitwall.tables.read.StoredTable;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/**
 * THEN RETURN, ready to run.
 *
 * @param wanted the places that it reads of a row of the table
 * @param width that of the table
 */
record Returning(List<Field> fields, BitSet wanted, int width, RowProgram program) {
    static Returning of(AnalyzedChange change, AnalyzedQuery query, Function<LogicalQuery, PhysicalPlan> optimizer) {
        String name = change.table().name();
        if (change.table() instanceof StoredTable
                && query.query().tablesOfSubqueries().stream()
                        .anyMatch(table ->
                                table instanceof StoredTable && table.name().equals(name))) {
            throw SqlException.unsupported("A subquery of THEN RETURN that reads the changed table")
                    .hint("Read " + name + " in another statement of the same transaction.");
        }
        int width = change.table().columns().size();
        return new Returning(
                query.fields(),
                RowProgram.inputsOf(query.query().root()).get(0, width),
                width,
                RowProgram.of(query.query(), Placement.inOrder(query.fields().size()), optimizer));
    }
}
