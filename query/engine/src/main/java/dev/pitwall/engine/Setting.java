package dev.pitwall.engine;

import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.engine.definition.Definitions;
import dev.pitwall.engine.statement.StatementContext;
import dev.pitwall.engine.transaction.Staleness;
import dev.pitwall.engine.transaction.TransactionSettings;
import dev.pitwall.engine.transaction.Transactions;
import dev.pitwall.functions.time.Zone;
import dev.pitwall.plan.node.ExecutionMode;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.store.Isolation;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What SHOW VARIABLE shows, and SET can change. Those of transactions have the names that Google's JDBC driver uses. */
enum Setting {
    TIME_ZONE(ScalarType.STRING),
    EXECUTION_MODE(ScalarType.STRING),
    AUTOCOMMIT(ScalarType.BOOL),
    READONLY(ScalarType.BOOL),
    DEFAULT_ISOLATION_LEVEL(ScalarType.STRING),
    READ_ONLY_STALENESS(ScalarType.STRING),
    AUTOCOMMIT_DML_MODE(ScalarType.STRING),
    READ_TIMESTAMP(ScalarType.TIMESTAMP),
    COMMIT_TIMESTAMP(ScalarType.TIMESTAMP);

    private static final String TRANSACTIONAL = "TRANSACTIONAL";
    private static final String PARTITIONED = "PARTITIONED_NON_ATOMIC";

    private final ScalarType type;

    Setting(ScalarType type) {
        this.type = type;
    }

    static Setting named(Identifier name) {
        for (Setting setting : values()) {
            if (name.is(setting.name())) {
                return setting;
            }
        }
        List<String> names = Stream.of(values()).map(Setting::sqlName).toList();
        throw SqlException.invalid("Unknown setting: " + name.text())
                .at(name.span())
                .because("The settings are " + String.join(", ", names) + ".")
                .hint(Spelling.didYouMean(name.text(), names));
    }

    /** Whether it is kept with the session's definitions. */
    boolean isDefinition() {
        return this == TIME_ZONE || this == EXECUTION_MODE;
    }

    Field column() {
        return new Field(sqlName(), type);
    }

    @Nullable
    Object value(StatementContext context, Transactions transactions) {
        TransactionSettings settings = transactions.settings();
        return switch (this) {
            case TIME_ZONE -> Utf8.of(context.environment().timeZone().getId());
            case EXECUTION_MODE ->
                Utf8.of(context.definitions()
                        .mode()
                        .map(mode -> mode.name().toLowerCase(Locale.ROOT))
                        .orElse("auto"));
            case AUTOCOMMIT -> settings.autocommit();
            case READONLY -> settings.readOnly();
            case DEFAULT_ISOLATION_LEVEL -> Utf8.of(settings.isolation().name());
            case READ_ONLY_STALENESS -> Utf8.of(settings.staleness().toString());
            case AUTOCOMMIT_DML_MODE -> Utf8.of(settings.partitionedDml() ? PARTITIONED : TRANSACTIONAL);
            case READ_TIMESTAMP -> transactions.readTimestamp().orElse(null);
            case COMMIT_TIMESTAMP -> transactions.commitTimestamp().orElse(null);
        };
    }

    void set(@Nullable Object value, StatementContext context, Transactions transactions) {
        Definitions definitions = context.definitions();
        TransactionSettings settings = transactions.settings();
        switch (this) {
            case TIME_ZONE -> context.define(definitions.withTimeZone(timeZone(text(value))));
            case EXECUTION_MODE -> context.define(definitions.withMode(mode(text(value))));
            case AUTOCOMMIT -> settings = settings.withAutocommit(as(Boolean.class, value));
            case READONLY -> settings = settings.withReadOnly(as(Boolean.class, value));
            case DEFAULT_ISOLATION_LEVEL ->
                settings = settings.withIsolation(Isolation.valueOf(oneOf(value, "SERIALIZABLE", "REPEATABLE_READ")));
            case READ_ONLY_STALENESS ->
                settings = settings.withStaleness(
                        Staleness.parse(text(value), context.environment().timeZone()));
            case AUTOCOMMIT_DML_MODE ->
                settings = settings.withPartitionedDml(
                        oneOf(value, TRANSACTIONAL, PARTITIONED).equals(PARTITIONED));
            case READ_TIMESTAMP, COMMIT_TIMESTAMP ->
                throw SqlException.invalid(sqlName() + " can be shown, but not set");
        }
        if (!context.isDescribing()) {
            transactions.configure(settings);
        }
    }

    private String sqlName() {
        return name().toLowerCase(Locale.ROOT);
    }

    private <T> T as(Class<T> valueClass, @Nullable Object value) {
        if (value == null || !valueClass.isInstance(value)) {
            throw SqlException.invalid("The setting " + sqlName() + " must be a " + type + " that is not NULL");
        }
        return valueClass.cast(value);
    }

    private String text(@Nullable Object value) {
        return as(Utf8.class, value).toString();
    }

    private String oneOf(@Nullable Object value, String first, String second) {
        String word = text(value).toUpperCase(Locale.ROOT).replace(' ', '_');
        if (!word.equals(first) && !word.equals(second)) {
            throw SqlException.invalid("Unknown " + sqlName() + ": " + value)
                    .hint("Write '" + first + "' or '" + second + "'.");
        }
        return word;
    }

    private static ZoneId timeZone(String name) {
        try {
            return Zone.parse(name);
        } catch (SqlException unknown) { // It is OUT_OF_RANGE, since a function meets the name in its data.
            throw SqlException.invalid("Invalid time zone: " + name).hint(unknown.hint());
        }
    }

    private static Optional<ExecutionMode> mode(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "auto" -> Optional.empty();
            case "centralized" -> Optional.of(ExecutionMode.CENTRALIZED);
            case "distributed" -> Optional.of(ExecutionMode.DISTRIBUTED);
            case "batch" -> throw SqlException.unsupported("Batch mode");
            default ->
                throw SqlException.invalid("Unknown execution mode: " + name)
                        .hint("Write 'auto', 'centralized' or 'distributed'.");
        };
    }
}
