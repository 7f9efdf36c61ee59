package dev.pitwall.sql;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.sql.tree.Ddl;
import dev.pitwall.sql.tree.Definition.Conflict;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Option;
import dev.pitwall.sql.tree.Query;
import dev.pitwall.sql.tree.TablePart;
import dev.pitwall.sql.tree.TablePart.OnDelete;
import dev.pitwall.sql.tree.TablePart.Written;
import dev.pitwall.sql.tree.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** CREATE TABLE of a stored table, and the parts that ALTER TABLE and CREATE INDEX share with it. */
final class TableParser {
    /** Spanner's order for a column's attributes, by their first words. What fills the column has the rank 1. */
    private static final Map<String, Integer> ATTRIBUTE_RANKS = Map.of("NOT", 0, "HIDDEN", 2, "PRIMARY", 3);

    private final Grammar grammar;
    private final Tokens tokens;
    private final SequenceParser sequences;

    TableParser(Grammar grammar, SequenceParser sequences) {
        this.grammar = grammar;
        this.tokens = grammar.tokens;
        this.sequences = sequences;
    }

    /** From the table's name on. */
    Ddl create(Conflict conflict, Token first) {
        Name name = tokens.name("a table's name");
        List<TablePart> parts = new ArrayList<>();
        boolean listed = tokens.accept("(");
        if (listed) {
            while (!tokens.at(")")) {
                parts.add(listedPart(parts::add));
                if (!tokens.accept(",")) {
                    break;
                }
            }
            tokens.endList(")");
        }
        if (tokens.accept("PRIMARY", "KEY")) {
            parts.add(key());
        }
        while (tokens.accept(",")) {
            parts.add(trailingPart());
        }
        tokens.refuseIf(
                tokens.at("PARTITION", "BY") || tokens.at("CLUSTER", "BY"),
                tokens.peek().key() + " BY");
        tokens.refuse("OPTIONS", "OPTIONS on a table");
        if (!listed && !tokens.at("AS")) {
            throw tokens.unexpected("a list of columns or AS");
        }
        Query query = tokens.accept("AS") ? grammar.queries.query() : null;
        return new Ddl.CreateTable(name, conflict, List.copyOf(parts), query, tokens.since(first));
    }

    private TablePart listedPart(Consumer<TablePart.Key> inlineKey) {
        if (tokens.accept("PRIMARY", "KEY")) {
            return key();
        }
        if (tokens.at("SYNONYM", "(")) {
            Token first = tokens.next();
            return new TablePart.Synonym(parenthesized(() -> tokens.name("a synonym")), tokens.since(first));
        }
        return atConstraint() ? constraint() : column(inlineKey);
    }

    private TablePart trailingPart() {
        tokens.refuse("OPTIONS", "OPTIONS on a table");
        if (!tokens.at("INTERLEAVE") && !tokens.at("ROW")) {
            throw tokens.unexpected("INTERLEAVE IN or ROW DELETION POLICY");
        }
        return tokens.at("ROW") ? deletionPolicy() : interleave();
    }

    /** @param inlineKey is given the key, if the column says that it is one */
    TablePart.Column column(Consumer<TablePart.Key> inlineKey) {
        Token first = tokens.peek();
        Identifier name = columnName();
        TypeName type = grammar.types.type();
        tokens.refuseIf(tokens.at("(") && tokens.peek(1).is("VECTOR_LENGTH"), "vector_length");
        boolean notNull = false;
        boolean hidden = false;
        TablePart.Value value = null;
        Written onUpdate = null;
        List<Integer> ranks = new ArrayList<>();
        while (true) {
            Token start = tokens.peek();
            if (!notNull && tokens.accept("NOT", "NULL")) {
                notNull = true;
            } else if (!hidden && tokens.accept("HIDDEN")) {
                hidden = true;
            } else if (onUpdate == null && tokens.accept("ON", "UPDATE")) {
                onUpdate = written();
            } else if (tokens.accept("PRIMARY", "KEY")) {
                inlineKey.accept(new TablePart.Key(List.of(new TablePart.KeyColumn(name, false)), tokens.since(start)));
            } else {
                TablePart.Value next = value();
                if (next == null) {
                    break;
                }
                if (value != null) {
                    throw SyntaxErrors.at(start.span(), "A column can have only one of DEFAULT, AS and an identity");
                }
                value = next;
            }
            ranks.add(ATTRIBUTE_RANKS.getOrDefault(start.key(), 1));
        }
        refuseColumnFeatures();
        List<Option> options = grammar.options.optionsClause();
        boolean inOrder = ranks.equals(ranks.stream().sorted().toList());
        return new TablePart.Column(
                name, type, notNull, value, onUpdate, hidden, options, inOrder, tokens.since(first));
    }

    private void refuseColumnFeatures() {
        tokens.refuseIf(tokens.at("PLACEMENT", "KEY"), "A placement key");
        if (tokens.at("REFERENCES") || tokens.at("CHECK") || tokens.at("CONSTRAINT")) {
            throw tokens.error("A constraint cannot be part of a column")
                    .hint("List it after the columns, as CHECK (...) or FOREIGN KEY (...) REFERENCES ...");
        }
        if (tokens.at("NULL")) {
            throw tokens.error("A column cannot declare NULL").hint("It allows NULL unless it says NOT NULL.");
        }
        if (tokens.at("UNIQUE")) {
            throw uniqueConstraint();
        }
    }

    private SqlException uniqueConstraint() {
        return tokens.error("A table cannot declare UNIQUE").hint("Use CREATE UNIQUE INDEX.");
    }

    private TablePart.@Nullable Value value() {
        if (tokens.accept("DEFAULT")) {
            return new TablePart.Default(written());
        }
        if (tokens.accept("AS")) {
            return new TablePart.Generated(written(), tokens.accept("STORED"));
        }
        if (tokens.accept("GENERATED")) {
            if (tokens.at("ALWAYS")) {
                throw tokens.unexpected("BY DEFAULT")
                        .hint("Write AS (expression) STORED, or GENERATED BY DEFAULT AS IDENTITY.");
            }
            tokens.expectAll("BY", "DEFAULT", "AS", "IDENTITY");
            return new TablePart.Identity(tokens.at("(") ? parenthesized(sequences::clauses) : List.of());
        }
        return tokens.accept("AUTO_INCREMENT") ? new TablePart.Identity(List.of()) : null;
    }

    /** An expression in parentheses. */
    Written written() {
        if (!tokens.at("(")) {
            throw tokens.unexpected("\"(\"").hint("Put the expression in parentheses.");
        }
        return parenthesized(() -> {
            Token first = tokens.peek();
            grammar.parameters.refuseIn("table");
            Expr tree = grammar.expressions.expression();
            grammar.parameters.refuseIn(null);
            if (grammar.depth.deepest() > Limits.MAX_ROW_EXPRESSION_DEPTH) {
                throw SqlException.invalid("An expression in a table's definition is nested deeper than the limit of "
                                + Limits.MAX_ROW_EXPRESSION_DEPTH + " levels")
                        .at(tokens.since(first));
            }
            return new Written(tree, tokens.textSince(first));
        });
    }

    /** None of these words is reserved, so each may name a column too. */
    boolean atConstraint() {
        int distance = tokens.at("CONSTRAINT") ? 2 : 0;
        Token word = tokens.peek(distance);
        Token next = tokens.peek(distance + 1);
        if (word.is("UNIQUE") && next.is("(")) {
            throw uniqueConstraint();
        }
        if (distance > 0
                && word.is("PRIMARY")
                && next.is("KEY")
                && tokens.peek(distance + 2).is("(")) {
            throw tokens.error("A primary key cannot have a name").hint("Write PRIMARY KEY (...) alone.");
        }
        return (word.is("CHECK") && next.is("(")) || (word.is("FOREIGN") && next.is("KEY"));
    }

    TablePart.Constraint constraint() {
        Token first = tokens.peek();
        Identifier name = tokens.accept("CONSTRAINT") ? tokens.identifier("a constraint's name") : null;
        if (tokens.accept("CHECK")) {
            return new TablePart.Check(name, written(), tokens.since(first));
        }
        tokens.expectAll("FOREIGN", "KEY");
        List<Identifier> columns = columnNames();
        tokens.expect("REFERENCES");
        Name table = tokens.name("a table's name");
        if (!tokens.at("(")) {
            throw tokens.unexpected("\"(\"").hint("List the columns that the key refers to.");
        }
        List<Identifier> referenced = columnNames();
        OnDelete onDelete = onDelete();
        tokens.refuseIf(tokens.at("ON", "UPDATE"), "ON UPDATE in a foreign key");
        boolean enforced = tokens.accept("ENFORCED") || !tokens.accept("NOT", "ENFORCED");
        return new TablePart.ForeignKey(name, columns, table, referenced, onDelete, enforced, tokens.since(first));
    }

    OnDelete onDelete() {
        if (!tokens.accept("ON", "DELETE")) {
            return OnDelete.UNSPECIFIED;
        }
        if (tokens.accept("CASCADE")) {
            return OnDelete.CASCADE;
        }
        if (!tokens.accept("NO", "ACTION")) {
            throw tokens.unexpected("CASCADE or NO ACTION");
        }
        return OnDelete.NO_ACTION;
    }

    TablePart.Interleave interleave() {
        Token first = tokens.peek();
        tokens.expectAll("INTERLEAVE", "IN");
        boolean needsParent = tokens.accept("PARENT");
        Name parent = tokens.name("a table's name");
        if (!needsParent && tokens.at("ON", "DELETE")) {
            throw tokens.error("ON DELETE needs INTERLEAVE IN PARENT");
        }
        return new TablePart.Interleave(parent, needsParent, onDelete(), tokens.since(first));
    }

    TablePart.DeletionPolicy deletionPolicy() {
        Token first = tokens.peek();
        tokens.expectAll("ROW", "DELETION", "POLICY", "(", "OLDER_THAN", "(");
        Identifier column = columnName();
        tokens.expectAll(",", "INTERVAL");
        long days = grammar.literals.integer().value();
        tokens.expectAll("DAY", ")", ")");
        return new TablePart.DeletionPolicy(column, days, tokens.since(first));
    }

    /** The columns of a key, in parentheses. There may be none. */
    TablePart.Key key() {
        Token first = tokens.peek();
        List<TablePart.KeyColumn> columns =
                tokens.accept("(", ")") ? List.of() : tokens.parenthesizedList(this::keyColumn);
        return new TablePart.Key(columns, tokens.since(first));
    }

    private TablePart.KeyColumn keyColumn() {
        if (tokens.at("(") || tokens.peek(1).is("(")) {
            throw tokens.error("A key holds columns, not expressions").hint("Use a generated column.");
        }
        return new TablePart.KeyColumn(columnName(), !tokens.accept("ASC") && tokens.accept("DESC"));
    }

    List<Identifier> columnNames() {
        return tokens.parenthesizedList(this::columnName);
    }

    Identifier columnName() {
        return tokens.identifier("a column's name");
    }

    private <T> T parenthesized(Supplier<T> item) {
        tokens.expect("(");
        T inner = item.get();
        tokens.expect(")");
        return inner;
    }
}
