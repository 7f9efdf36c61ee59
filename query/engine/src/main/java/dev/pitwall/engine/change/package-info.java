/**
 * Runs DML. The analyzer turns a statement into a query of the rows to change, and {@code ChangePlan} makes that ready to
 * run any number of times. A {@code RowSource} finds all the rows before the first is written, so a statement never sees
 * its own writes. {@code StoredChange} then hands them to the table's {@code RowWriter}, which keeps its indexes and
 * constraints; {@code TableWriter} does the like for a temporary table.
 *
 * <p>What is computed from one row at a time is a {@code RowProgram}: THEN RETURN, DO UPDATE, and the whole of an UPDATE
 * or DELETE whose keys are known. So {@code UPDATE t SET n = n + 1 WHERE id = @id} needs neither optimizer nor kernel.
 */
@NullMarked
package dev.pitwall.engine.change;

import org.jspecify.annotations.NullMarked;
