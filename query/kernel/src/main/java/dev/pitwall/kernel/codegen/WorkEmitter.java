package dev.pitwall.kernel.codegen;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.vector.VariableBytes;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.util.List;

/**
 * Emits a loop's checkpoints. A count of rows bounds the time spent on values of a fixed size, so those get no code. A
 * string adds its length to a local variable, and an array makes a check due at once.
 */
final class WorkEmitter {
    private final Emitter emit;
    private final CodeBuilder code;
    private final int uncheckedWork;

    /** Emits the part before the loop. */
    WorkEmitter(Emitter emit) {
        this.emit = emit;
        this.code = emit.code();
        code.lconst_0();
        uncheckedWork = emit.save(TypeKind.LONG);
    }

    /** Counts values that are about to be read, or have just been made. */
    void count(List<Operand> values) {
        List<Operand> sized = values.stream()
                .filter(value -> VariableBytes.occurIn(value.type()))
                .toList();
        if (sized.isEmpty()) {
            return;
        }
        code.lload(uncheckedWork);
        for (Operand value : sized) {
            if (value.carrier() == Carrier.BYTES) {
                // The range of a NULL may be anything, and must not take from the count.
                code.iload(value.slots()[2]).iload(value.slots()[1]).isub();
                if (value.nullable()) {
                    code.iload(value.nullSlot()).iconst_1().isub().iand();
                }
            } else {
                code.loadConstant(Checkpoint.INTERVAL);
            }
            code.i2l().ladd();
        }
        emit.invoke(Checkpoint.class, "pace", long.class);
        code.lstore(uncheckedWork);
    }
}
