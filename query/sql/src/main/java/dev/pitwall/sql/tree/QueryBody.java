package dev.pitwall.sql.tree;

/** What gives a query its rows. */
public sealed interface QueryBody extends Node permits Pipeline, Query, Select, SetOperation {}
