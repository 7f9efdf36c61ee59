package dev.pitwall.tables.write;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.tables.layout.SchemaVersion;
import dev.pitwall.tables.layout.TableLayout;
import dev.pitwall.tables.rules.Places;
import dev.pitwall.tables.rules.Reference;
import dev.pitwall.tables.rules.RowRules;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** All that writes to one table must keep up, worked out once for a version of the schema. Safe for many threads. */
final class TablePlan {
    /** How many kinds of update are remembered. */
    private static final int UPDATE_PLANS = 256;

    private final TableLayout table;
    private final RowRules rules;
    private final List<Reference> parents;
    private final List<Reference> children;
    private final BitSet everyPlace = new BitSet();
    private final BitSet key;
    private final List<Integer> keyInputs;
    private final Upkeep upkeep;
    private final Map<UpdatePlan.Shape, UpdatePlan> updates = new ConcurrentHashMap<>();

    private record Plans(Map<Integer, TablePlan> byTable) {}

    private TablePlan(SchemaVersion version, int id) {
        table = version.enforced().table(id);
        rules = RowRules.of(version.enforced(), id);
        parents = Reference.from(version.enforced(), id);
        children = Lists.map(Reference.to(version.enforced(), id), reference -> asAccepted(reference, version));
        everyPlace.set(0, rules.width());
        key = Places.of(table.primary().keyPlaces());
        keyInputs = rules.allInputsOf(key);
        upkeep = Upkeep.ofWholeRow(this);
    }

    static TablePlan of(SchemaVersion version, int table) {
        Map<Integer, TablePlan> plans = version.enforced()
                .derived(Plans.class, _ -> new Plans(new ConcurrentHashMap<>()))
                .byTable();
        TablePlan known = plans.get(table);
        return known != null ? known : plans.computeIfAbsent(table, _ -> new TablePlan(version, table));
    }

    TableLayout table() {
        return table;
    }

    RowRules rules() {
        return rules;
    }

    /** The references that its rows make. */
    List<Reference> parents() {
        return parents;
    }

    /** The references to its rows. */
    List<Reference> children() {
        return children;
    }

    BitSet everyPlace() {
        return everyPlace;
    }

    BitSet key() {
        return key;
    }

    /** The columns of the key and those that they are generated from, each after its own inputs. */
    List<Integer> keyInputs() {
        return keyInputs;
    }

    /** How many mutations Cloud Spanner counts for an insert of the row. */
    int columnsWritten(@Nullable Object[] row, BitSet given) {
        int count = 0;
        for (int place = 0; place < row.length; place++) {
            count += row[place] != null || (given != everyPlace && given.get(place)) ? 1 : 0;
        }
        return count;
    }

    /** That of an insert or a delete. */
    Upkeep upkeep() {
        return upkeep;
    }

    UpdatePlan update(BitSet given, BitSet wanted) {
        UpdatePlan plan = updates.get(new UpdatePlan.Shape(given, wanted));
        if (plan == null) {
            if (updates.size() >= UPDATE_PLANS) {
                updates.clear();
            }
            UpdatePlan.Shape shape = new UpdatePlan.Shape((BitSet) given.clone(), (BitSet) wanted.clone());
            plan = UpdatePlan.of(this, shape);
            updates.put(shape, plan);
        }
        return plan;
    }

    /** A cascade that is still being validated may yet be refused. Until then it deletes nothing, and acts as NO ACTION. */
    private static Reference asAccepted(Reference reference, SchemaVersion version) {
        int child = reference.child().table().id();
        boolean cascades = reference.cascades()
                && version.visible().schema().find(child).isPresent()
                && Reference.from(version.visible(), child).stream()
                        .anyMatch(
                                known -> known.cascades() && known.foreignKey().equals(reference.foreignKey()));
        return new Reference(reference.foreignKey(), reference.child(), reference.parent(), cascades);
    }
}
