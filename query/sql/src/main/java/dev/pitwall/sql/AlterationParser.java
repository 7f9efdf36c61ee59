package dev.pitwall.sql;

import dev.pitwall.sql.tree.Alteration;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.TablePart;

/** The actions of ALTER TABLE. */
final class AlterationParser {
    private static final String FIXED_KEY = "A table's primary key cannot be changed";

    private final Grammar grammar;
    private final Tokens tokens;
    private final TableParser tables;
    private final SequenceParser sequences;

    AlterationParser(Grammar grammar, TableParser tables, SequenceParser sequences) {
        this.grammar = grammar;
        this.tokens = grammar.tokens;
        this.tables = tables;
        this.sequences = sequences;
    }

    Alteration action() {
        if (tokens.accept("ADD")) {
            return add();
        }
        if (tokens.accept("DROP")) {
            return drop();
        }
        if (tokens.accept("ALTER")) {
            tokens.accept("COLUMN");
            return alterColumn();
        }
        if (tokens.accept("SET")) {
            return set();
        }
        if (tokens.accept("REPLACE")) {
            return new Alteration.SetDeletionPolicy(tables.deletionPolicy(), true);
        }
        if (tokens.accept("RENAME")) {
            return rename();
        }
        throw tokens.unexpected("ADD, DROP, ALTER, SET, REPLACE or RENAME");
    }

    private Alteration add() {
        if (tables.atConstraint()) {
            return new Alteration.AddConstraint(tables.constraint());
        }
        if (tokens.at("ROW", "DELETION")) {
            return new Alteration.SetDeletionPolicy(tables.deletionPolicy(), false);
        }
        if (tokens.accept("SYNONYM")) {
            return new Alteration.AddSynonym(tokens.name("a synonym"));
        }
        if (tokens.at("PRIMARY", "KEY")) {
            throw tokens.error(FIXED_KEY);
        }
        tokens.accept("COLUMN");
        boolean ifNotExists = tokens.accept("IF", "NOT");
        if (ifNotExists) {
            tokens.expect("EXISTS");
        }
        return new Alteration.AddColumn(column(), ifNotExists);
    }

    private Alteration drop() {
        if (tokens.accept("ROW", "DELETION")) {
            tokens.expect("POLICY");
            return new Alteration.SetDeletionPolicy(null, true);
        }
        if (tokens.accept("SYNONYM")) {
            return new Alteration.DropSynonym(tokens.name("a synonym"));
        }
        boolean constraint = !tokens.accept("COLUMN") && tokens.accept("CONSTRAINT");
        boolean ifExists = tokens.accept("IF", "EXISTS");
        return constraint
                ? new Alteration.DropConstraint(tokens.identifier("a constraint's name"), ifExists)
                : new Alteration.DropColumn(tables.columnName(), ifExists);
    }

    private Alteration set() {
        tokens.refuse("OPTIONS", "OPTIONS on a table");
        if (tokens.at("ON", "DELETE")) {
            return new Alteration.SetOnDelete(tables.onDelete());
        }
        if (!tokens.at("INTERLEAVE")) {
            throw tokens.unexpected("ON DELETE or INTERLEAVE IN");
        }
        return new Alteration.SetInterleave(tables.interleave());
    }

    private Alteration rename() {
        tokens.refuse("COLUMN", "Renaming a column");
        tokens.expect("TO");
        Name name = tokens.name("a new name");
        if (!tokens.accept(",")) {
            return new Alteration.Rename(name, null);
        }
        tokens.expectAll("ADD", "SYNONYM");
        return new Alteration.Rename(name, tokens.name("a synonym"));
    }

    private Alteration alterColumn() {
        Token verb = tokens.peek(1);
        if (verb.is("SET") || verb.is("DROP") || verb.is("ALTER")) {
            Identifier name = tables.columnName();
            return new Alteration.AlterColumn(name, columnChange());
        }
        TablePart.Column column = column();
        return new Alteration.AlterColumn(column.name(), new Alteration.Redefine(column));
    }

    private Alteration.ColumnChange columnChange() {
        if (tokens.at("SET", "OPTIONS")) {
            return new Alteration.SetOptions(grammar.options.setOptions());
        }
        if (tokens.accept("ALTER")) {
            tokens.expect("IDENTITY");
            if (!tokens.at("RESTART")) {
                tokens.expect("SET");
            }
            return new Alteration.AlterIdentity(sequences.changes());
        }
        boolean sets = tokens.next().is("SET");
        if (tokens.accept("DEFAULT")) {
            return new Alteration.SetDefault(sets ? tables.written() : null);
        }
        if (tokens.accept("ON", "UPDATE")) {
            return new Alteration.SetOnUpdate(sets ? tables.written() : null);
        }
        throw tokens.unexpected(sets ? "DEFAULT, ON UPDATE or OPTIONS" : "DEFAULT or ON UPDATE")
                .hint("To change a column's type or NOT NULL, restate it: ALTER COLUMN name STRING(MAX) NOT NULL.");
    }

    private TablePart.Column column() {
        return tables.column(key -> {
            throw SyntaxErrors.at(key.span(), FIXED_KEY);
        });
    }
}
