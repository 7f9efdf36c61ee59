package dev.pitwall.sql;

import dev.pitwall.sql.tree.Alteration;
import dev.pitwall.sql.tree.Ddl;
import dev.pitwall.sql.tree.Definition.Conflict;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Option;
import dev.pitwall.sql.tree.Statement;
import dev.pitwall.sql.tree.TablePart;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The statements that make, change and remove things. */
final class DdlParser {
    /** The objects that Spanner has and Pitwall lacks, by their first word. */
    private static final Map<String, String> ABSENT = Map.of(
            "CHANGE", "A change stream",
            "SEARCH", "A search index",
            "VECTOR", "A vector index",
            "PROPERTY", "A property graph",
            "PROTO", "A proto bundle",
            "LOCALITY", "A locality group",
            "PLACEMENT", "A placement",
            "MODEL", "A model",
            "MATERIALIZED", "A materialized view",
            "STATISTICS", "A statistics package");

    private final Grammar grammar;
    private final Tokens tokens;
    private final DefinitionParser definitions;
    private final SequenceParser sequences;
    private final TableParser tables;

    private DdlParser(Grammar grammar) {
        this.grammar = grammar;
        this.tokens = grammar.tokens;
        this.definitions = new DefinitionParser(grammar);
        this.sequences = new SequenceParser(grammar);
        this.tables = new TableParser(grammar, sequences);
    }

    /** Takes nothing and gives null if the statement is of another kind. */
    static @Nullable Statement statement(Grammar grammar) {
        Token first = grammar.tokens.peek();
        return switch (first.key()) {
            case "CREATE" -> new DdlParser(grammar).create(first);
            case "ALTER" -> new DdlParser(grammar).alter(first);
            case "DROP" -> {
                Statement drop = new DdlParser(grammar).drop(first);
                grammar.tokens.refuse("CASCADE", "DROP ... CASCADE");
                grammar.tokens.refuse(",", "More than one name in a DROP");
                yield drop;
            }
            case "RENAME" -> new DdlParser(grammar).rename(first);
            case "ANALYZE" -> new Ddl.Analyze(grammar.tokens.next().span());
            default -> null;
        };
    }

    private @Nullable Statement create(Token first) {
        int distance = tokens.peek(1).is("OR") ? 3 : 1;
        String word = kindAt(distance);
        if (word.equals("TABLE") && !definitions.atTableFunction(distance)) {
            tokens.next();
            boolean replaces = tokens.accept("OR", "REPLACE");
            tokens.expect("TABLE");
            return tables.create(definitions.conflict(replaces, first), first);
        }
        if (definitions.atCreate()) {
            return definitions.create();
        }
        if (tokens.accept("CREATE", "DATABASE")) {
            boolean ifNotExists = definitions.conflict(false, first) == Conflict.KEEP;
            return new Ddl.CreateDatabase(databaseName(), ifNotExists, tokens.since(first));
        }
        if (tokens.accept("CREATE", "SCHEMA")) {
            Conflict conflict = definitions.conflict(false, first);
            return new Ddl.CreateSchema(tokens.identifier("a schema's name"), conflict, tokens.since(first));
        }
        if (tokens.accept("CREATE", "SEQUENCE")) {
            Conflict conflict = definitions.conflict(false, first);
            Name name = tokens.name("a sequence's name");
            List<Option> options = new ArrayList<>(sequences.clauses());
            options.addAll(grammar.options.optionsClause());
            return new Ddl.CreateSequence(name, conflict, List.copyOf(options), tokens.since(first));
        }
        return distance == 1 && List.of("INDEX", "UNIQUE", "NULL_FILTERED").contains(word) ? index(first) : null;
    }

    private Ddl index(Token first) {
        tokens.expect("CREATE");
        boolean unique = tokens.accept("UNIQUE");
        boolean nullFiltered = tokens.accept("NULL_FILTERED");
        tokens.expect("INDEX");
        Conflict conflict = definitions.conflict(false, first);
        if (tokens.at("ON")) {
            throw tokens.error("An index needs a name");
        }
        Name name = tokens.name("an index's name");
        tokens.expect("ON");
        Name table = tokens.name("a table's name");
        TablePart.Key key = tables.key();
        List<Identifier> storing = tokens.accept("STORING") ? tables.columnNames() : List.of();
        if (tokens.at("INCLUDE")) {
            throw tokens.unexpected("STORING");
        }
        List<Identifier> notNull = tokens.accept("WHERE") ? notNullColumns() : List.of();
        Name parent = null;
        if (tokens.accept(",")) {
            tokens.expectAll("INTERLEAVE", "IN");
            parent = tokens.name("a table's name");
        }
        tokens.refuse("OPTIONS", "OPTIONS on an index");
        return new Ddl.CreateIndex(
                name, conflict, unique, nullFiltered, table, key, storing, notNull, parent, tokens.since(first));
    }

    private List<Identifier> notNullColumns() {
        List<Identifier> columns = new ArrayList<>();
        do {
            columns.add(tables.columnName());
            if (!tokens.accept("IS", "NOT") || !tokens.accept("NULL")) {
                throw tokens.unexpected("IS NOT NULL").because("An index can leave out only rows that hold NULL.");
            }
        } while (tokens.accept("AND"));
        return List.copyOf(columns);
    }

    private @Nullable Ddl alter(Token first) {
        String word = kindAt(1);
        if (!List.of("TABLE", "INDEX", "SEQUENCE", "DATABASE").contains(word)) {
            return null;
        }
        tokens.expectAll("ALTER", word);
        if (word.equals("DATABASE")) {
            Identifier name = databaseName();
            return new Ddl.AlterDatabase(name, grammar.options.setOptions(), tokens.since(first));
        }
        if (word.equals("INDEX")) {
            return alterIndex(first);
        }
        boolean ifExists = tokens.accept("IF", "EXISTS");
        Name name = tokens.name("a name");
        if (word.equals("TABLE")) {
            Alteration action = new AlterationParser(grammar, tables, sequences).action();
            tokens.refuse(",", "More than one action in an ALTER TABLE");
            return new Ddl.AlterTable(name, ifExists, action, tokens.since(first));
        }
        List<Option> options = tokens.at("SET") ? grammar.options.setOptions() : sequences.changes();
        return new Ddl.AlterSequence(name, ifExists, options, tokens.since(first));
    }

    private Ddl alterIndex(Token first) {
        Name name = tokens.name("an index's name");
        tokens.refuseIf(tokens.at("SET", "OPTIONS"), "OPTIONS on an index");
        boolean adds = tokens.accept("ADD");
        if (!adds && !tokens.accept("DROP")) {
            throw tokens.unexpected("ADD STORED COLUMN or DROP STORED COLUMN");
        }
        tokens.expectAll("STORED", "COLUMN");
        return new Ddl.AlterIndex(name, adds, tables.columnName(), tokens.since(first));
    }

    private @Nullable Statement drop(Token first) {
        String word = kindAt(1);
        if (definitions.atDrop()) {
            return definitions.drop();
        }
        if (!List.of("INDEX", "SEQUENCE", "SCHEMA", "DATABASE").contains(word)) {
            return null;
        }
        tokens.expectAll("DROP", word);
        boolean ifExists = tokens.accept("IF", "EXISTS");
        return word.equals("DATABASE")
                ? new Ddl.DropDatabase(databaseName(), ifExists, tokens.since(first))
                : new Ddl.Drop(Ddl.Drop.Kind.valueOf(word), tokens.name("a name"), ifExists, tokens.since(first));
    }

    private Ddl rename(Token first) {
        tokens.expectAll("RENAME", "TABLE");
        List<Ddl.Renaming> renamings = tokens.list(() -> {
            Name from = tokens.name("a table's name");
            tokens.expect("TO");
            return new Ddl.Renaming(from, tokens.name("a new name"));
        });
        return new Ddl.RenameTables(renamings, tokens.since(first));
    }

    private Identifier databaseName() {
        Identifier name = tokens.identifier("a database's name");
        if (tokens.at("-")) {
            throw tokens.unexpected("the end of the name").hint("Put a name with a hyphen in backticks.");
        }
        return name;
    }

    /** The word that says what the statement is about. */
    private String kindAt(int distance) {
        String word = tokens.peek(distance).key();
        tokens.refuseIf(ABSENT.containsKey(word), ABSENT.getOrDefault(word, ""));
        return word;
    }
}
