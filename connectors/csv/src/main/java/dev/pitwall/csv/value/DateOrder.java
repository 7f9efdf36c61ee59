package dev.pitwall.csv.value;

/** The order of day, month and year in a date written in numbers alone. */
public enum DateOrder {
    UNKNOWN,
    DMY,
    MDY,
    YMD
}
