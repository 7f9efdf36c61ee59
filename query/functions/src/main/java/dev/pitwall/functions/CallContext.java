package dev.pitwall.functions;

import dev.pitwall.core.type.Type;
import java.util.List;

/** What a function may need beside its arguments. It is the same for every row of a call. */
public record CallContext(List<Type> argumentTypes, Type resultType, Environment environment) {}
