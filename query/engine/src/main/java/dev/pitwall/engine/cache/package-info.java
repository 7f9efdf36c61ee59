/**
 * Keeps the syntax trees and the plans of statements that come again.
 *
 * <p>A plan is kept with its parameters left open, so it serves any values of their types. Nothing is ever taken out of
 * the cache to keep it right. Instead a plan notes its {@code Premises}, and each use checks them against the state that
 * the statement sees. So a transaction that reads an old schema gets a plan for that schema, which is not kept.
 */
@NullMarked
package dev.pitwall.engine.cache;

import org.jspecify.annotations.NullMarked;
