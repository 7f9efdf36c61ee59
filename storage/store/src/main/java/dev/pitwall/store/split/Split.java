package dev.pitwall.store.split;

import dev.pitwall.store.data.KeyRange;

/** A range of keys, and the group that holds it. */
public record Split(KeyRange range, int group) {}
