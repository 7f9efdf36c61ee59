package dev.pitwall.schema.edit;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.schema.QualifiedName;
import dev.pitwall.schema.model.DatabaseSettings;
import dev.pitwall.schema.model.SequenceSchema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.sql.tree.Ddl;
import dev.pitwall.sql.tree.Option;
import java.util.List;
import java.util.Optional;

/** Sequences, those of identity columns among them. */
final class SequenceEditor {
    private static final String KIND = "sequence_kind";
    private static final String SKIP_MIN = "skip_range_min";
    private static final String SKIP_MAX = "skip_range_max";
    private static final String COUNTER = "start_with_counter";
    private static final List<String> OPTIONS = List.of(KIND, SKIP_MIN, SKIP_MAX, COUNTER);

    private final Draft draft;

    SequenceEditor(Draft draft) {
        this.draft = draft;
    }

    void create(Ddl.CreateSequence create) {
        Naming naming = new Naming(draft);
        if (!naming.keeps(SequenceSchema.class, create.name(), create.conflict())) {
            add(naming.claim(create.name()), create.options(), false, create.span());
        }
    }

    /** Gives the id of a new sequence for an identity column. */
    int createIdentity(TableSchema table, List<Option> options, Span span) {
        QualifiedName owner = QualifiedName.of(table.name());
        return add(owner.sibling(new Naming(draft).generate(table, "SEQ_" + owner.simple())), options, true, span);
    }

    void alter(SequenceSchema sequence, List<Option> syntax) {
        OptionValues options = new OptionValues(syntax, OPTIONS);
        draft.put(with(sequence, options, sequence.restarts() + (options.has(COUNTER) ? 1 : 0)));
    }

    /** For a column that is declared again. To give the same start again is not to restart. */
    void restate(SequenceSchema old, List<Option> syntax) {
        OptionValues options = new OptionValues(syntax, OPTIONS);
        boolean restarts = options.integer(COUNTER).orElse(old.startCounter()) != old.startCounter();
        SequenceSchema unskipped =
                new SequenceSchema(old.id(), old.name(), old.startCounter(), 0, Optional.empty(), true);
        draft.put(with(unskipped, options, old.restarts() + (restarts ? 1 : 0)));
    }

    static void checkKind(OptionValues options, String name) {
        if (!options.string(name).orElse(SequenceSchema.KIND).equalsIgnoreCase(SequenceSchema.KIND)) {
            throw options.mustBe(name, "'" + SequenceSchema.KIND + "'");
        }
    }

    private int add(String name, List<Option> syntax, boolean ofIdentityColumn, Span span) {
        OptionValues options = new OptionValues(syntax, OPTIONS);
        if (options.string(KIND).isEmpty()
                && draft.schema().option(DatabaseSettings.SEQUENCE_KIND).isEmpty()) {
            draft.allowUnlessStrict(
                    "A sequence without BIT_REVERSED_POSITIVE, in a database without a default_sequence_kind,", span);
        }
        SequenceSchema plain = new SequenceSchema(draft.newId(), name, 1, 0, Optional.empty(), ofIdentityColumn);
        draft.put(with(plain, options, 0));
        return plain.id();
    }

    private static SequenceSchema with(SequenceSchema old, OptionValues options, int restarts) {
        checkKind(options, KIND);
        long start = options.has(COUNTER) ? options.integer(COUNTER).orElse(1L) : old.startCounter();
        if (start < 1) {
            throw options.mustBe(COUNTER, "positive");
        }
        return new SequenceSchema(
                old.id(), old.name(), start, restarts, skipped(old.skipped(), options), old.ofIdentityColumn());
    }

    private static Optional<SequenceSchema.Range> skipped(Optional<SequenceSchema.Range> old, OptionValues options) {
        Optional<Long> min = options.has(SKIP_MIN) ? options.integer(SKIP_MIN) : old.map(SequenceSchema.Range::min);
        Optional<Long> max = options.has(SKIP_MAX) ? options.integer(SKIP_MAX) : old.map(SequenceSchema.Range::max);
        if (min.isEmpty() && max.isEmpty()) {
            return Optional.empty();
        }
        if (min.isEmpty() || max.isEmpty()) {
            throw SqlException.invalid("A skipped range needs both " + SKIP_MIN + " and " + SKIP_MAX);
        }
        if (min.get() > max.get()) {
            throw SqlException.invalid("The skipped range starts at " + min.get() + ", after its end at " + max.get());
        }
        if (min.get() <= 1 && max.get() == Long.MAX_VALUE) {
            throw SqlException.invalid("The skipped range leaves the sequence no values");
        }
        return Optional.of(new SequenceSchema.Range(min.get(), max.get()));
    }
}
