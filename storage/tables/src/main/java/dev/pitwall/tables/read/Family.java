package dev.pitwall.tables.read;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.source.Index;
import dev.pitwall.source.KeyedTable;
import dev.pitwall.source.Lookup;
import dev.pitwall.source.Predicate;
import dev.pitwall.source.Pushdown;
import dev.pitwall.source.Scan;
import dev.pitwall.source.ScanRequest;
import dev.pitwall.source.TableColumn;
import dev.pitwall.source.TableStatistics;
import dev.pitwall.store.View;
import dev.pitwall.tables.transaction.ReadWriteTransaction;
import dev.pitwall.tables.transaction.Reading;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The inner join of a table with some that it is interleaved in, read in one scan. With none, it is just the table. */
final class Family implements KeyedTable {
    /** The deepest comes first. */
    private final List<StoredTable> members;

    /** A plan that is kept asks for the same columns each time. */
    private volatile @Nullable ReadPlan lastPlan;

    Family(List<StoredTable> members) {
        this.members = members;
    }

    @Override
    public String name() {
        return String.join(" in ", Lists.map(members, StoredTable::name));
    }

    @Override
    public List<TableColumn> columns() {
        return members.stream().flatMap(member -> member.columns().stream()).toList();
    }

    @Override
    public TableStatistics statistics() {
        return deepest().statistics();
    }

    @Override
    public List<Index> indexes() {
        Index own = deepest().indexes().getFirst();
        Set<Integer> covered = new HashSet<>(own.covered());
        IntStream.range(deepest().columns().size(), columns().size()).forEach(covered::add);
        return List.of(new Index(own.name(), own.key(), own.uniqueParts(), covered, own.nullFiltered()));
    }

    @Override
    public KeyedTable through(Index index) {
        return this;
    }

    @Override
    public Optional<KeyedTable> withAncestor(KeyedTable ancestor) {
        List<StoredTable> more = switch (ancestor) {
            case StoredTable table -> List.of(table);
            case Family family -> family.members;
            default -> List.of();
        };
        return !more.isEmpty() && deepest().liesWithin(more.getFirst())
                ? Optional.of(new Family(Lists.concat(members, more)))
                : Optional.empty();
    }

    @Override
    public Pushdown pushdown(Predicate filter) {
        return deepest().pushdown(filter);
    }

    @Override
    public List<Pushdown> pushdown(List<Predicate> filters) {
        return deepest().pushdown(filters);
    }

    @Override
    public Scan scan(ScanRequest request) {
        checkPending(request, List.of());
        return new IndexScan(planFor(request), viewsFor(request), request);
    }

    @Override
    public Lookup lookup(ScanRequest request, List<Integer> keyColumns, boolean firstOnly) {
        checkPending(request, keyColumns);
        return new IndexLookup(planFor(request), viewsFor(request), request, keyColumns, firstOnly);
    }

    private StoredTable deepest() {
        return members.getFirst();
    }

    private ReadPlan planFor(ScanRequest request) {
        ReadPlan plan = lastPlan;
        if (plan == null || !plan.places().equals(request.columns())) {
            plan = ReadPlan.of(members, request.columns());
            lastPlan = plan;
        }
        return plan;
    }

    private void checkPending(ScanRequest request, List<Integer> keyColumns) {
        if (!(request.scope() instanceof ReadWriteTransaction transaction)
                || transaction.pending().columns().isEmpty()
                || deepest().isPast()) {
            return;
        }
        int next = 0;
        for (StoredTable member : members) {
            int first = next;
            transaction
                    .pending()
                    .checkScan(
                            member.layout(),
                            place -> request.columns().contains(first + place),
                            place -> keyColumns.contains(first + place)
                                    || request.filters().stream().anyMatch(filter -> filter.reads(first + place)));
            next += member.columns().size();
        }
    }

    private List<View> viewsFor(ScanRequest request) {
        return Lists.map(members, member -> member.viewIn((Reading) request.scope()));
    }
}
