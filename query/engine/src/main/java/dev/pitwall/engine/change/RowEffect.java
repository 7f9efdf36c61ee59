package dev.pitwall.engine.change;

import dev.pitwall.planner.analyzer.AnalyzedChange;
import dev.pitwall.planner.analyzer.AnalyzedChange.Kind;
import dev.pitwall.tables.rules.Places;
import java.util.BitSet;

/** An effect, with its places as a row writer takes them. Nobody changes the sets. */
record RowEffect(Kind kind, BitSet given, BitSet defaulted) {
    static RowEffect of(AnalyzedChange.Effect effect) {
        return new RowEffect(effect.kind(), Places.of(effect.given()), Places.of(effect.defaulted()));
    }
}
