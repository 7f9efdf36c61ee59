package dev.pitwall.store.data;

/** A key and what it holds. */
public record Row(Key key, Cells cells) {}
