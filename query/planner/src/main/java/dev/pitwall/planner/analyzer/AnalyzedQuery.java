package dev.pitwall.planner.analyzer;

import dev.pitwall.core.type.Field;
import dev.pitwall.plan.node.LogicalQuery;
import java.util.List;

/**
 * A query with its names and types resolved.
 *
 * @param fields the result's columns, one for each output of the plan's root; an anonymous one has the empty name
 */
public record AnalyzedQuery(LogicalQuery query, List<Field> fields) {}
