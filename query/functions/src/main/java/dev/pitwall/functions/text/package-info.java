/** Functions on STRING and BYTES. They work on the stored bytes, and return views of them where they can. */
@NullMarked
package dev.pitwall.functions.text;

import org.jspecify.annotations.NullMarked;
