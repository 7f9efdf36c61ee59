package dev.pitwall.planner.optimizer.query;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.SharedScan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.plan.node.Renaming;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** A query while it is being optimized: its root plan, and the shared subplans that this reads. */
public final class Query {
    /** Passes and pipelines recurse once for each operator on the way from the result down to a table. */
    public static final int MAX_DEPTH = 1000;

    /** Copies of copies grow exponentially, so they all draw on one allowance. */
    private static final int MAX_COPIED_NODES = 50_000;

    private final ColumnFactory columns;
    private final Map<Integer, Plan> shared;
    private int nextSharedId;
    private int copiedNodes;
    private Plan root;

    public Query(LogicalQuery logical) {
        columns = logical.columns();
        shared = new HashMap<>(logical.shared());
        nextSharedId = shared.keySet().stream().mapToInt(id -> id + 1).max().orElse(0);
        root = logical.root();
    }

    public ColumnFactory columns() {
        return columns;
    }

    public Plan root() {
        return root;
    }

    public void setRoot(Plan plan) {
        root = plan;
    }

    public Plan shared(int id) {
        return requireNonNull(shared.get(id));
    }

    public void setShared(int id, Plan plan) {
        shared.put(id, plan);
    }

    /** Makes a plan, which must read no outer column, a shared one. Returns a scan of it in the plan's own columns. */
    public SharedScan share(Plan plan) {
        shared.put(nextSharedId, plan);
        return new SharedScan(nextSharedId++, plan.outputs(), plan.outputs());
    }

    /** A second plan that computes the same in columns of its own. */
    public Plan copy(Plan plan) {
        copiedNodes += levelsOf(plan).stream().mapToInt(List::size).sum();
        if (copiedNodes > MAX_COPIED_NODES) {
            throw SqlException.invalid("The query is too complex")
                    .because(
                            "It nests too many subqueries whose errors are caught, or that stand in the ON of a FULL JOIN.");
        }
        return Renaming.copy(plan, columns);
    }

    /** Another scan of the same rows, in new columns. */
    public SharedScan scanAgain(SharedScan scan) {
        return new SharedScan(scan.id(), columns.copiesOf(scan.outputs()), scan.sources());
    }

    /**
     * Applies a pass to each shared plan, before those that read it, and then to the root. A pass may give a plan more
     * columns or another order of them; this puts that right.
     */
    public void rewrite(UnaryOperator<Plan> pass) {
        for (int id : sharedIds()) {
            shared.put(id, rewritten(shared(id), pass));
        }
        root = rewritten(root, pass);
    }

    private static Plan rewritten(Plan plan, UnaryOperator<Plan> pass) {
        return Plans.restricted(pass.apply(plan), plan.outputs());
    }

    /** The shared plans that the root needs, each after those that it reads. */
    public List<Integer> sharedIds() {
        if (shared.isEmpty()) {
            return List.of();
        }
        // A chain of WITH tables can be longer than the stack is deep, so this search keeps a stack of its own.
        Set<Integer> done = new LinkedHashSet<>();
        Set<Integer> entered = new HashSet<>();
        ArrayDeque<Integer> pending = new ArrayDeque<>(idsReadBy(root));
        while (!pending.isEmpty()) {
            int id = pending.getFirst();
            if (entered.add(id)) {
                idsReadBy(shared(id)).forEach(pending::push);
            } else {
                done.add(pending.pop());
            }
        }
        return List.copyOf(done);
    }

    /** The id of each shared scan in the plan, those within subqueries too. */
    public static List<Integer> idsReadBy(Plan plan) {
        List<Integer> ids = new ArrayList<>();
        for (Plan node : levelsOf(plan).stream().flatMap(List::stream).toList()) {
            if (node instanceof SharedScan scan) {
                ids.add(scan.id());
            }
        }
        return ids;
    }

    /** Refuses a query whose operators, those of the shared plans included, stand too many on top of one another. */
    public void checkDepth() {
        Map<Integer, Integer> depths = new HashMap<>();
        for (int id : sharedIds()) {
            depths.put(id, depthOf(shared(id), depths));
        }
        if (depthOf(root, depths) > MAX_DEPTH) {
            throw SqlException.invalid("The query is too complex")
                    .because("Its plan is more than " + MAX_DEPTH + " operators deep.")
                    .hint("Use fewer subqueries, or a shorter chain of WITH tables that read one another.");
        }
    }

    private static int depthOf(Plan plan, Map<Integer, Integer> sharedDepths) {
        List<List<Plan>> levels = levelsOf(plan);
        int depth = levels.size();
        for (int level = 0; level < levels.size(); level++) {
            for (Plan node : levels.get(level)) {
                if (node instanceof SharedScan scan) {
                    depth = Math.max(depth, level + 1 + sharedDepths.getOrDefault(scan.id(), 0));
                }
            }
        }
        return depth;
    }

    /** The nodes by their distance from the top, found without recursion over the plan. */
    private static List<List<Plan>> levelsOf(Plan plan) {
        List<List<Plan>> levels = new ArrayList<>();
        for (List<Plan> level = List.of(plan); !level.isEmpty(); ) {
            levels.add(level);
            List<Plan> below = new ArrayList<>();
            for (Plan node : level) {
                below.addAll(Plans.inputs(node));
                Plans.expressions(node).forEach(expression -> addSubqueries(expression, below));
            }
            level = below;
        }
        return levels;
    }

    private static void addSubqueries(Expression expression, List<Plan> plans) {
        if (expression instanceof Expression.Subquery subquery) {
            plans.add(subquery.plan());
        }
        for (Expression child : Expressions.children(expression)) {
            addSubqueries(child, plans);
        }
    }
}
