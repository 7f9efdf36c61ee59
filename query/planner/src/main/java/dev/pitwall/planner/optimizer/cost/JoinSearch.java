package dev.pitwall.planner.optimizer.cost;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the cheapest tree of joins: among all trees for a few relations, and greedily for more. */
final class JoinSearch {
    /**
     * A join of two trees, or one relation.
     *
     * @param swapped whether {@code left} is the side to hold in memory
     */
    record Tree(
            long relations,
            double rows,
            double cost,
            @Nullable Tree left,
            @Nullable Tree right,
            boolean swapped) {}

    /** Trying every tree takes 3 to the power of this many steps. */
    private static final int MAX_EXHAUSTIVE = 10;

    // Costs are for one row, in units of passing a joined row on. A join filter rejects most probing rows in the scan.
    private static final double BUILD_COST = 2;
    private static final double PROBE_COST = 0.25;
    /** An estimate that is too low hurts a nested loop far more than a hash join. */
    private static final double PAIR_COST = 4;

    /** Of reading one row of a table with keys. */
    private static final double STORED_ROW_COST = 20;

    private final JoinGraph graph;

    JoinSearch(JoinGraph graph) {
        this.graph = graph;
    }

    Tree best() {
        return graph.size() <= MAX_EXHAUSTIVE ? exhaustive() : greedy();
    }

    private Tree exhaustive() {
        @Nullable Tree[] best = new Tree[1 << graph.size()];
        for (int set = 1; set < best.length; set++) {
            if (Integer.bitCount(set) == 1) {
                best[set] = leaf(set);
                continue;
            }
            double rows = graph.rows(set);
            Tree cheapest = null;
            // The left side's subsets come in rising order, so that of equal trees the one as written wins.
            for (int right = (set - 1) & set; right > 0; right = (right - 1) & set) {
                Tree leftTree = best[set & ~right];
                Tree rightTree = best[right];
                if (leftTree != null && rightTree != null && graph.canJoin(leftTree.relations(), right)) {
                    cheapest = cheaper(cheapest, join(leftTree, rightTree, rows));
                }
            }
            best[set] = cheapest;
        }
        return requireNonNull(best[best.length - 1]);
    }

    /** Joins the two trees whose result is smallest, again and again, and leaves nested loops for last. */
    private Tree greedy() {
        List<Tree> trees = new ArrayList<>();
        for (int relation = 0; relation < graph.size(); relation++) {
            trees.add(leaf(1L << relation));
        }
        while (trees.size() > 1) {
            Tree joined = smallestJoin(trees, true)
                    .or(() -> smallestJoin(trees, false))
                    .orElseThrow();
            trees.removeIf(tree -> (tree.relations() & joined.relations()) != 0);
            trees.addFirst(joined);
        }
        return trees.getFirst();
    }

    private Optional<Tree> smallestJoin(List<Tree> trees, boolean keyed) {
        Tree smallest = null;
        for (Tree left : trees) {
            for (Tree right : trees) {
                if (left != right
                        && graph.canJoin(left.relations(), right.relations())
                        && graph.hasKey(left.relations(), right.relations()) == keyed) {
                    double rows = graph.rows(left.relations() | right.relations());
                    smallest = smallest == null || rows < smallest.rows() ? join(left, right, rows) : smallest;
                }
            }
        }
        return Optional.ofNullable(smallest);
    }

    private Tree leaf(long relation) {
        return new Tree(relation, graph.rows(relation), STORED_ROW_COST * graph.scanCost(relation), null, null, false);
    }

    private Tree join(Tree left, Tree right, double rows) {
        boolean swapped = left.rows() < right.rows() && graph.canSwap(right.relations());
        double built = swapped ? left.rows() : right.rows();
        double probing = swapped ? right.rows() : left.rows();
        double matching =
                graph.hasKey(left.relations(), right.relations()) ? PROBE_COST * probing : PAIR_COST * probing * built;
        double cost = left.cost() + right.cost() + BUILD_COST * built + matching + rows;
        double byLookups = left.cost()
                + STORED_ROW_COST * left.rows() * graph.lookupCost(left.relations(), right.relations())
                + rows;
        long both = left.relations() | right.relations();
        return new Tree(both, rows, Math.min(cost, byLookups), left, right, swapped && cost <= byLookups);
    }

    private static Tree cheaper(@Nullable Tree best, Tree candidate) {
        return best == null || candidate.cost() < best.cost() ? candidate : best;
    }
}
