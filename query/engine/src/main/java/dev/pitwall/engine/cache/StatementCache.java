package dev.pitwall.engine.cache;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Weigher;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.engine.statement.Planned;
import dev.pitwall.engine.statement.StatementContext;
import dev.pitwall.functions.Environment;
import dev.pitwall.plan.expression.Binder;
import dev.pitwall.plan.expression.Constants;
import dev.pitwall.plan.node.ExecutionMode;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.planner.analyzer.Analyzer;
import dev.pitwall.sql.Parser;
import dev.pitwall.sql.tree.Statement;
import dev.pitwall.tables.catalog.DatabaseName;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The trees and plans that an engine's sessions share. Safe for many threads. */
public final class StatementCache {
    /** A longer text is most likely a script or a load, which comes once. */
    private static final int MAX_TEXT_CHARS = 100_000;

    /** How many settings of its switches and limits one statement has plans for. */
    private static final int MAX_VARIANTS = 8;

    private static final int ENTRY_BYTES = 2048;
    private static final int BYTES_PER_CHAR = 32;

    private final Cache<String, List<Statement>> trees;

    /** The newest variant comes first. */
    private final Cache<Key, List<Variant>> plans;

    /** When the newest schema that each database has had a plan for was committed. */
    private final Map<DatabaseName, Long> newestSchemas = new ConcurrentHashMap<>();

    private final LongAdder hits = new LongAdder();

    /** What the cache needs of a statement's context, beyond what any statement does. */
    public interface Host extends StatementContext {
        DatabaseName databaseName();

        /** Plans with this context's catalog and optimizer, and writes down in the draft what they meet and make. */
        <T> T plan(Draft draft, BiFunction<Analyzer, Constants, T> planner);

        /** Starts the statement again on a worker's stack, unless it is on one. */
        void requireLargeStack();
    }

    /** A plan that is being made in order to be kept. */
    public record Draft(Constants constants, Premises premises, List<PhysicalPlan> optimized) {}

    private record Key(
            String script,
            int offset,
            Class<?> kind,
            DatabaseName database,
            ZoneId timeZone,
            Optional<ExecutionMode> mode,
            boolean partitioned,
            List<Object> parameterTypes) {}

    /** @param plan null if each execution that the binder accepts is better planned for its own values */
    private record Variant(
            Premises premises, Binder binder, @Nullable Object plan, boolean deep, long planBytes) {}

    /** @param limitBytes for trees and plans together, as far as their size can be told from their text and nodes */
    public StatementCache(long limitBytes) {
        trees = newCache(limitBytes / 3, (String sql, List<Statement> _) -> bytesOf(sql));
        plans = newCache(2 * limitBytes / 3, StatementCache::bytesOf);
    }

    /** As {@link Parser#parseIfShallow}. */
    public Optional<List<Statement>> parseIfShallow(String sql) {
        List<Statement> known = sql.length() > MAX_TEXT_CHARS ? null : trees.getIfPresent(sql);
        if (known != null) {
            return Optional.of(known);
        }
        Optional<List<Statement>> parsed = Parser.parseIfShallow(sql);
        if (parsed.isPresent() && sql.length() <= MAX_TEXT_CHARS) {
            trees.put(sql, parsed.get());
        }
        return parsed;
    }

    /** A plan that was kept or is kept from now on. Empty if the statement must be planned for its own values. */
    public <T> Optional<Planned<T>> plan(
            Host host, Statement statement, Class<T> kind, BiFunction<Analyzer, Constants, T> planner) {
        if (host.script().length() > MAX_TEXT_CHARS) {
            return Optional.empty();
        }
        GivenParameters given = new GivenParameters(host.parameters());
        Key key = new Key(
                host.script(),
                statement.span().start(),
                kind,
                host.databaseName(),
                host.environment().timeZone(),
                host.definitions().mode(),
                host.isPartitioned(),
                given.types());
        List<Variant> variants = plans.getIfPresent(key);
        for (Variant variant : variants == null ? List.<Variant>of() : variants) {
            if (variant.premises().holdIn(host)) {
                if (variant.deep()) {
                    host.requireLargeStack();
                }
                Environment bound = variant.binder().bind(given, host.environment());
                if (bound != null) {
                    return use(variant, kind, bound);
                }
            }
        }
        return planAndKeep(host, key, planner);
    }

    /** How many statements have run by a plan that was made for another. */
    public long hits() {
        return hits.sum();
    }

    /** What the trees and plans are reckoned to take. */
    public long retainedBytes() {
        return weightOf(trees) + weightOf(plans);
    }

    private <T> Optional<Planned<T>> use(Variant variant, Class<T> kind, Environment bound) {
        if (variant.plan() == null) {
            return Optional.empty();
        }
        hits.increment();
        return Optional.of(new Planned<>(kind.cast(variant.plan()), bound));
    }

    private <T> Optional<Planned<T>> planAndKeep(Host host, Key key, BiFunction<Analyzer, Constants, T> planner) {
        Constants constants = Constants.late(host.environment());
        Draft draft = new Draft(constants, new Premises(), new ArrayList<>());
        T plan;
        try {
            plan = host.plan(draft, planner);
        } catch (Premises.Fleeting _) {
            return Optional.empty();
        } catch (SqlException _) {
            // Known values may make it valid, as in SELECT a + ? GROUP BY a + ?. If not, they give the due error.
            return Optional.empty();
        }
        Binder binder = constants.binder().orElse(null);
        if (binder == null) {
            return Optional.empty();
        }
        PlanSurvey survey = new PlanSurvey(draft.optimized());
        // A large query takes far longer to run than to plan, and its values sharpen the estimates.
        boolean worthKeeping = survey.readsOnlyStoredTables() && (binder.isEmpty() || !survey.isLarge());
        boolean deep = host.isDeep() && !(plan instanceof QueryRunner.Query && survey.isShallow());
        Variant fresh = new Variant(draft.premises(), binder, worthKeeping ? plan : null, deep, survey.bytes());
        OptionalLong schema = draft.premises().schemaSince();
        if (schema.isEmpty() || advanceTo(key.database(), schema.getAsLong())) {
            plans.asMap().merge(key, List.of(fresh), (known, _) -> with(fresh, known));
        }
        return worthKeeping ? Optional.of(new Planned<>(plan, constants.environment())) : Optional.empty();
    }

    /**
     * Drops the plans for older schemas, and returns false if this is one. A plan holds its whole schema in memory, which
     * its weight leaves out.
     */
    private boolean advanceTo(DatabaseName database, long schemaSince) {
        long newest = newestSchemas.getOrDefault(database, Long.MIN_VALUE);
        if (schemaSince > newest) {
            newestSchemas.merge(database, schemaSince, Math::max);
            plans.asMap()
                    .entrySet()
                    .removeIf(entry -> entry.getKey().database().equals(database)
                            && entry.getValue().stream()
                                    .anyMatch(kept ->
                                            kept.premises().schemaSince().orElse(schemaSince) < schemaSince));
        }
        return schemaSince >= newest;
    }

    private static List<Variant> with(Variant fresh, List<Variant> known) {
        List<Variant> variants = new ArrayList<>(List.of(fresh));
        for (Variant variant : known) {
            if (variants.size() < MAX_VARIANTS && !fresh.premises().outdate(variant.premises())) {
                variants.add(variant);
            }
        }
        return List.copyOf(variants);
    }

    private static int bytesOf(String sql) {
        return ENTRY_BYTES + BYTES_PER_CHAR * sql.length();
    }

    private static int bytesOf(Key key, List<Variant> variants) {
        long bytes = (long) BYTES_PER_CHAR * key.parameterTypes().size();
        for (Variant variant : variants) {
            bytes += bytesOf(key.script()) + variant.planBytes();
        }
        return Math.clamp(bytes, 0, Integer.MAX_VALUE);
    }

    /** Its upkeep is done by those who use it, so that it needs no thread. */
    private static <K, V> Cache<K, V> newCache(long limitBytes, Weigher<K, V> weigher) {
        return Caffeine.newBuilder()
                .executor(Runnable::run)
                .maximumWeight(limitBytes)
                .weigher(weigher)
                .build();
    }

    private static long weightOf(Cache<?, ?> cache) {
        cache.cleanUp();
        return cache.policy().eviction().orElseThrow().weightedSize().orElseThrow();
    }
}
