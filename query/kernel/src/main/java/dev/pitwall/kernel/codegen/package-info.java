/**
 * Turns an expression into one fused loop over a batch.
 *
 * <p>For {@code price * (1 - discount)} over two flat NUMERIC columns of scale 2, the loop is the bytecode of:
 *
 * {@snippet :
 * for (int i = 0; i < count; i++) {
 *     out[i] = multiplyExact(price[i], subtractExact(multiplyExact(one, 100), discount[i]));
 * }
 * }
 *
 * <p>A loop is made for a <i>shape</i>: the expression with its literals taken out as inputs, and the {@link
 * dev.pitwall.kernel.codegen.Form} of each input. Shapes are cached, so later queries find their loops already compiled
 * by the JVM. A loop may raise an error that the expression as a whole would not, for it evaluates AND and OR from left
 * to right; its caller then lets the interpreter decide.
 */
@NullMarked
package dev.pitwall.kernel.codegen;

import org.jspecify.annotations.NullMarked;
