package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.StructType;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.expression.Aggregation;
import dev.pitwall.planner.analyzer.expression.Analysis;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.expression.Paths;
import dev.pitwall.planner.analyzer.expression.Windowing;
import dev.pitwall.planner.analyzer.scope.Member;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.planner.analyzer.scope.Namespace;
import dev.pitwall.planner.analyzer.scope.Target;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.planner.analyzer.typing.Widths;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Select;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The items of a SELECT, with every star expanded. */
final class SelectList {
    private final ColumnFactory columns;
    private final ExpressionAnalyzer analyzer;
    private final Aggregation aggregation;
    private final Windowing windowing;
    private final List<SelectItem> items = new ArrayList<>();
    private final Map<String, List<SelectItem>> itemsByName = new HashMap<>();
    private final List<Assignment> rowStructs = new ArrayList<>();
    private final List<Assignment> groupStructs = new ArrayList<>();
    private final List<Assignment> windowStructs = new ArrayList<>();

    SelectList(ColumnFactory columns, ExpressionAnalyzer analyzer, Aggregation aggregation, Windowing windowing) {
        this.windowing = windowing;
        this.columns = columns;
        this.analyzer = analyzer;
        this.aggregation = aggregation;
    }

    void add(Select.Item item, @Nullable Namespace from) {
        add(item, from, (_, _) -> {});
    }

    /**
     * @param from what a bare star stands for, or null if there is no FROM clause
     * @param onStar is told of a star that stands for the columns of tables
     */
    void add(Select.Item item, @Nullable Namespace from, BiConsumer<Select.Star, Namespace> onStar) {
        switch (item) {
            case Select.Aliased aliased -> add(Paths.nameOf(aliased), analyzer.analyze(aliased.expression()));
            case Select.Star star -> expand(star, membersOf(star, from, onStar));
        }
    }

    List<SelectItem> items() {
        return items;
    }

    /** The structs before a {@code .*}, which are computed once for all their fields, for each row of FROM. */
    List<Assignment> rowStructs() {
        return rowStructs;
    }

    /** Those that hold aggregates, and so are computed for each group. */
    List<Assignment> groupStructs() {
        return groupStructs;
    }

    /** Those that hold window functions, and so are computed last. */
    List<Assignment> windowStructs() {
        return windowStructs;
    }

    /** The item with this name. Several may have it only if they are the same. */
    Optional<SelectItem> named(Identifier name) {
        List<SelectItem> found = itemsByName.getOrDefault(Names.key(name.text()), List.of());
        if (!found.stream()
                .allMatch(item -> item.written().equals(found.getFirst().written()))) {
            throw SqlException.invalid("Column name " + name.text() + " is ambiguous")
                    .at(name.span())
                    .because(found.size() + " items of the SELECT list have that name.")
                    .hint("Tell them apart with AS, or use a column number.");
        }
        return found.stream().findFirst();
    }

    /** The items' names, each standing for what {@code meaning} gives for a mention of it. */
    Names aliases(BiFunction<SelectItem, Span, Expression> meaning) {
        return new Names() {
            @Override
            public Optional<Target> find(Identifier name) {
                return named(name).map(item -> new Target.Value(meaning.apply(item, name.span())));
            }

            @Override
            public Collection<String> all() {
                return Lists.map(items, SelectItem::name);
            }
        };
    }

    private void add(String name, Operand operand) {
        Widths.checkColumns(items.size() + 1, operand.span());
        Expression value = operand.expression();
        boolean aggregates = aggregation.isUsedBy(value) || reads(value, groupStructs);
        boolean windows = windowing.isUsedBy(value) || reads(value, windowStructs);
        Column output = columns.create(name.isEmpty() ? "column" + (items.size() + 1) : name, operand.type());
        items.add(new SelectItem(name, operand, output, aggregates, windows));
        itemsByName.computeIfAbsent(Names.key(name), _ -> new ArrayList<>()).add(items.getLast());
    }

    private static boolean reads(Expression value, List<Assignment> structs) {
        return structs.stream().anyMatch(struct -> Expressions.contains(value, struct.column()::equals));
    }

    private List<Member> membersOf(
            Select.Star star, @Nullable Namespace from, BiConsumer<Select.Star, Namespace> onStar) {
        if (star.source() == null) {
            if (from == null) {
                throw SqlException.invalid("SELECT * needs a FROM clause").at(star.span());
            }
            onStar.accept(star, from);
            return from.starred();
        }
        Target target = analyzer.target(star.source());
        if (target instanceof Target.Row row) {
            onStar.accept(star, row.columns());
            return row.columns().starred();
        }
        Expression struct = target.value();
        if (!(struct.type() instanceof StructType)) {
            throw SqlException.invalid("Cannot expand a value of type " + struct.type() + " with .*")
                    .at(star.span())
                    .because("Only tables and structs have columns or fields.");
        }
        if (Analysis.isTrivial(struct)) {
            return Member.fieldsOf(struct);
        }
        Column column = columns.create("struct", struct.type());
        List<Assignment> unwindowed = aggregation.isUsedBy(struct) ? groupStructs : rowStructs;
        (windowing.isUsedBy(struct) ? windowStructs : unwindowed).add(new Assignment(column, struct));
        return Member.fieldsOf(column);
    }

    private void expand(Select.Star star, List<Member> members) {
        StarModifiers modifiers = new StarModifiers(star, members);
        int before = items.size();
        for (Member member : members) {
            if (!modifiers.excludes(member)) {
                add(
                        member.name(),
                        modifiers
                                .replacementOf(member)
                                .map(analyzer::analyze)
                                .orElseGet(() -> new Operand.Computed(member.value(), star.span())));
            }
        }
        if (items.size() == before) {
            throw SqlException.invalid("This * stands for no columns").at(star.span());
        }
    }
}
