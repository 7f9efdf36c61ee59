package dev.pitwall.planner.analyzer.query;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.scope.Member;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.planner.analyzer.scope.Namespace;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Pipe;
import dev.pitwall.sql.tree.Select;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The pipe operators that change what columns are called. They change no row. */
final class PipeColumns {
    private PipeColumns() {}

    static Namespace drop(Namespace names, List<Identifier> dropped) {
        Set<String> keys = new HashSet<>();
        for (Identifier name : dropped) {
            find(names, name, "DROP");
            if (!keys.add(Names.key(name.text()))) {
                throw twice(name, "DROP");
            }
        }
        Namespace rest = names.changing(
                member -> keys.contains(Names.key(member.name())) ? Optional.empty() : Optional.of(member));
        if (rest.columns().isEmpty()) {
            throw SqlException.invalid("DROP leaves no columns")
                    .at(dropped.getLast().span());
        }
        return rest;
    }

    static Namespace rename(Namespace names, List<Pipe.NewName> newNames) {
        Map<String, Member> changes = new HashMap<>();
        for (Pipe.NewName name : newNames) {
            Member old = findOne(names, name.from(), "RENAME");
            put(changes, name.from(), new Member(name.to().text(), old.value()), "RENAME");
        }
        return changed(names, changes);
    }

    /** @param values for each of the items, the column that holds its value */
    static Namespace set(Namespace names, List<Select.Item> items, List<Column> values) {
        Map<String, Member> changes = new HashMap<>();
        for (Select.Item item : items) {
            Identifier name = requireNonNull(((Select.Aliased) item).alias());
            findOne(names, name, "SET");
            put(changes, name, new Member(name.text(), values.get(changes.size())), "SET");
        }
        return changed(names, changes);
    }

    private static void put(Map<String, Member> changes, Identifier name, Member replacement, String operator) {
        if (changes.put(Names.key(name.text()), replacement) != null) {
            throw twice(name, operator);
        }
    }

    private static Namespace changed(Namespace names, Map<String, Member> changes) {
        return names.changing(member -> Optional.of(changes.getOrDefault(Names.key(member.name()), member)))
                .revealing(changes.values());
    }

    private static Member findOne(Namespace names, Identifier name, String operator) {
        List<Member> found = find(names, name, operator);
        if (found.size() > 1) {
            throw SqlException.invalid("Column name " + name.text() + " in " + operator + " is ambiguous")
                    .at(name.span())
                    .because(found.size() + " columns have that name.");
        }
        if (found.getFirst().pseudo()) {
            throw SqlException.invalid(operator + " cannot change the pseudo-column " + name.text())
                    .at(name.span())
                    .hint("EXTEND can copy it to a new column.");
        }
        return found.getFirst();
    }

    private static List<Member> find(Namespace names, Identifier name, String operator) {
        List<Member> found = names.named(name);
        if (found.isEmpty()) {
            throw SqlException.invalid("Column " + name.text() + " in " + operator + " does not exist")
                    .at(name.span())
                    .hint(Spelling.didYouMean(name.text(), Lists.map(names.starred(), Member::name)));
        }
        if (found.stream().anyMatch(Member::isFieldOfValue)) {
            throw SqlException.invalid(operator + " cannot change " + name.text() + ", a field of a value table")
                    .at(name.span())
                    .hint("|> SELECT * makes columns of the fields.");
        }
        return found;
    }

    private static SqlException twice(Identifier name, String operator) {
        return SqlException.invalid("Column " + name.text() + " appears twice in " + operator)
                .at(name.span());
    }
}
