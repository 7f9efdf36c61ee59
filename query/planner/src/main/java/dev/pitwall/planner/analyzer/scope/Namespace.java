package dev.pitwall.planner.analyzer.scope;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.StructType;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.sql.Keywords;
import dev.pitwall.sql.tree.Identifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The names that a FROM clause, or a part of one, offers. A range variable hides a column of the same name. */
public final class Namespace implements Names {
    public static final Namespace EMPTY = new Namespace(List.of(), List.of());

    private record RangeVariable(Identifier name, Target target) {}

    private final List<Member> members;
    private final SequencedMap<String, RangeVariable> rangeVariables = new LinkedHashMap<>();

    /** Built at the first look-up, which most namespaces never see. */
    private @Nullable Map<String, List<Member>> membersByName;

    private Namespace(List<Member> members, List<RangeVariable> variables) {
        this.members = members;
        for (RangeVariable variable : variables) {
            Identifier name = variable.name();
            if (rangeVariables.put(Names.key(name.text()), variable) != null) {
                throw SqlException.invalid("Duplicate table alias " + name.text() + " in the same FROM clause")
                        .at(name.span())
                        .hint("Give one of them another name with AS.");
            }
        }
    }

    public static Namespace of(List<Member> members) {
        return new Namespace(members, List.of());
    }

    public static Namespace ofTable(@Nullable Identifier alias, List<Member> columns) {
        return alias == null
                ? of(columns)
                : new Namespace(columns, List.of(new RangeVariable(alias, new Target.Row(of(columns)))));
    }

    /** A value table: its alias stands for the value, and the fields of a struct act as its columns. */
    public static Namespace ofValues(@Nullable Identifier alias, Column value) {
        Member whole = new Member(alias == null ? "" : alias.text(), value);
        List<Member> parts =
                value.type() instanceof StructType struct && !struct.fields().isEmpty()
                        ? Member.fieldsOf(value)
                        : List.of(whole);
        return new Namespace(
                Lists.map(parts, part -> new Member(part.name(), part.value(), false, whole, false)),
                alias == null ? List.of() : List.of(new RangeVariable(alias, new Target.Value(value))));
    }

    public Namespace plus(Namespace right) {
        return new Namespace(
                Lists.concat(members, right.members),
                Lists.concat(rangeVariables.values(), right.rangeVariables.values()));
    }

    /** Drops the names whose {@link Names#key}s are given. The columns stay within reach of their range variables. */
    public Namespace without(Set<String> keys) {
        return new Namespace(
                Lists.filter(members, member -> !keys.contains(Names.key(member.name()))),
                Lists.filter(
                        rangeVariables.values(),
                        variable -> !keys.contains(Names.key(variable.name().text()))));
    }

    public Namespace requiringQualifiers() {
        return new Namespace(
                Lists.map(
                        members,
                        member -> new Member(member.name(), member.value(), member.pseudo(), member.whole(), true)),
                List.copyOf(rangeVariables.values()));
    }

    /** What {@code *} stands for. */
    public List<Member> starred() {
        return Lists.filter(members, member -> !member.pseudo());
    }

    /** The columns of a pipe's result: like {@link #starred}, except that a value table's value stays whole. */
    public List<Member> columns() {
        Set<Member> wholes = new HashSet<>();
        List<Member> columns = new ArrayList<>();
        for (Member member : starred()) {
            Member whole = member.whole();
            if (whole == null || wholes.add(whole)) {
                columns.add(whole == null ? member : whole);
            }
        }
        return columns;
    }

    /** Puts what {@code change} gives in each column's place. A table's range variable still has the old columns. */
    public Namespace changing(Function<Member, Optional<Member>> change) {
        List<Member> changed = new ArrayList<>();
        Set<Target> gone = new HashSet<>();
        for (Member member : members) {
            Optional<Member> result = change.apply(member);
            result.ifPresent(changed::add);
            if (!result.equals(Optional.of(member))) {
                gone.add(new Target.Value(member.value()));
            }
        }
        return new Namespace(
                changed, Lists.filter(rangeVariables.values(), variable -> !gone.contains(variable.target())));
    }

    /** Drops the range variables that would hide these columns. */
    public Namespace revealing(Collection<Member> columns) {
        SequencedMap<String, RangeVariable> variables = new LinkedHashMap<>(rangeVariables);
        columns.forEach(member -> variables.remove(Names.key(member.name())));
        return new Namespace(members, List.copyOf(variables.values()));
    }

    /** Only the names whose values can be had from these columns. */
    public Namespace within(Set<Column> kept) {
        List<RangeVariable> variables = new ArrayList<>();
        for (RangeVariable variable : rangeVariables.values()) {
            if (variable.target() instanceof Target.Row(Namespace row)) {
                variables.add(new RangeVariable(variable.name(), new Target.Row(row.within(kept))));
            } else if (kept.containsAll(Expressions.columnsOf(variable.target().value()))) {
                variables.add(variable);
            }
        }
        return new Namespace(
                Lists.filter(members, member -> kept.containsAll(Expressions.columnsOf(member.value()))), variables);
    }

    /** The plan's columns that any of the names reads. */
    public List<Column> reachableColumns() {
        Set<Column> columns = new LinkedHashSet<>();
        members.forEach(member -> Expressions.addColumns(member.value(), columns));
        for (RangeVariable variable : rangeVariables.values()) {
            switch (variable.target()) {
                case Target.Row row -> columns.addAll(row.columns().reachableColumns());
                case Target.Value value -> Expressions.addColumns(value.value(), columns);
            }
        }
        return List.copyOf(columns);
    }

    /** The columns and fields with this name, whatever range variable may hide them. */
    public List<Member> named(Identifier name) {
        return members.isEmpty() ? members : membersByName().getOrDefault(Names.key(name.text()), List.of());
    }

    /** SQL that means this column here, with its table's name if that can be had. Empty if there is none. */
    public Optional<String> pathTo(Member member) {
        if (member.name().isEmpty()) {
            return Optional.empty();
        }
        String name = Keywords.quoteIfNeeded(member.name());
        for (RangeVariable variable : rangeVariables.values()) {
            if (variable.target() instanceof Target.Row(Namespace row) && row.isAloneInItsName(member)) {
                return Optional.of(Keywords.quoteIfNeeded(variable.name().text()) + "." + name);
            }
        }
        RangeVariable hiding = rangeVariables.get(Names.key(member.name()));
        return (hiding == null ? isAloneInItsName(member) : hiding.target().equals(new Target.Value(member.value())))
                ? Optional.of(name)
                : Optional.empty();
    }

    /** Whether any of the columns come from a value table. */
    public boolean hasValueTable() {
        return members.stream().anyMatch(member -> member.whole() != null);
    }

    @Override
    public Optional<Target> find(Identifier name) {
        String key = Names.key(name.text());
        RangeVariable variable = rangeVariables.get(key);
        if (variable != null) {
            return Optional.of(variable.target());
        }
        List<Member> found = named(name);
        if (found.size() > 1) {
            throw ambiguous(name, found.size());
        }
        return found.stream().findFirst().map(member -> new Target.Value(member.value()));
    }

    @Override
    public boolean needsQualifier(Identifier name) {
        return !rangeVariables.containsKey(Names.key(name.text()))
                && named(name).getFirst().needsQualifier();
    }

    @Override
    public Collection<String> all() {
        return Lists.concat(
                Lists.map(members, Member::name),
                Lists.map(rangeVariables.values(), variable -> variable.name().text()));
    }

    private boolean isAloneInItsName(Member member) {
        List<Member> found = membersByName().getOrDefault(Names.key(member.name()), List.of());
        return found.size() == 1 && found.getFirst().value().equals(member.value());
    }

    private Map<String, List<Member>> membersByName() {
        if (membersByName == null) {
            membersByName = members.stream().collect(Collectors.groupingBy(member -> Names.key(member.name())));
        }
        return membersByName;
    }

    private SqlException ambiguous(Identifier name, int count) {
        List<String> qualified = new ArrayList<>();
        for (RangeVariable variable : rangeVariables.values()) {
            if (variable.target() instanceof Target.Row(Namespace row)
                    && row.members.stream()
                                    .filter(member -> name.is(member.name()))
                                    .count()
                            == 1) {
                qualified.add(variable.name().text() + "." + name.text());
            }
        }
        return SqlException.invalid("Column name " + name.text() + " is ambiguous")
                .at(name.span())
                .because(count + " columns have that name.")
                .hint(
                        qualified.isEmpty()
                                ? "Tell them apart with AS."
                                : "Write " + String.join(" or ", qualified) + ".");
    }
}
