package dev.pitwall.engine.golden;

import dev.pitwall.engine.Engine;
import dev.pitwall.engine.Session;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The sessions of one golden file. A case that begins with a comment such as {@code -- Session b} runs in that one. */
final class Sessions {
    private static final Pattern LABEL = Pattern.compile("-- Session (\\w+)");

    private final Engine engine;
    private final Map<String, Session> byName = new HashMap<>();

    Sessions(Engine engine) {
        this.engine = engine;
    }

    Session of(String sql) {
        Matcher label = LABEL.matcher(sql);
        return byName.computeIfAbsent(label.lookingAt() ? label.group(1) : "", _ -> engine.openSession());
    }
}
