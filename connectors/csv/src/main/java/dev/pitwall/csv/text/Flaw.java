package dev.pitwall.csv.text;

/** What can be wrong with a record whatever the table's columns. */
public enum Flaw {
    TEXT_AFTER_QUOTE,
    UNCLOSED_QUOTE,
    TOO_LONG,
    TOO_MANY_FIELDS,
    NOT_UTF8
}
