package dev.pitwall.planner.analyzer.query;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.scope.Member;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Select;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The EXCEPT and REPLACE lists of a star, checked against what it stands for. */
final class StarModifiers {
    private final Set<String> excluded = new HashSet<>();
    private final Map<String, Expr> replacements = new HashMap<>();

    StarModifiers(Select.Star star, List<Member> members) {
        Map<String, Long> counts = members.stream()
                .collect(Collectors.groupingBy(member -> Names.key(member.name()), Collectors.counting()));
        for (Identifier name : star.except()) {
            excluded.add(checkedKey(name, "EXCEPT", counts, members));
        }
        for (Select.Aliased replacement : star.replace()) {
            Identifier name = requireNonNull(replacement.alias());
            String key = checkedKey(name, "REPLACE", counts, members);
            if (counts.getOrDefault(key, 0L) > 1) {
                throw SqlException.invalid("Column " + name.text() + " in SELECT * REPLACE is ambiguous")
                        .at(name.span());
            }
            replacements.put(key, replacement.expression());
        }
    }

    boolean excludes(Member member) {
        return excluded.contains(Names.key(member.name()));
    }

    Optional<Expr> replacementOf(Member member) {
        return Optional.ofNullable(replacements.get(Names.key(member.name())));
    }

    private String checkedKey(Identifier name, String list, Map<String, Long> counts, List<Member> members) {
        String key = Names.key(name.text());
        if (!counts.containsKey(key)) {
            throw SqlException.invalid("Column " + name.text() + " in SELECT * " + list + " does not exist")
                    .at(name.span())
                    .hint(Spelling.didYouMean(name.text(), Lists.map(members, Member::name)));
        }
        if (excluded.contains(key) || replacements.containsKey(key)) {
            throw SqlException.invalid("Column " + name.text() + " appears twice among EXCEPT and REPLACE")
                    .at(name.span());
        }
        return key;
    }
}
