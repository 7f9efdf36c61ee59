package dev.pitwall.kernel.codegen;

import static dev.pitwall.core.type.ScalarType.BOOL;

import dev.pitwall.core.value.Relation;
import dev.pitwall.core.vector.PairVector;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;

/** Emits a comparison of two operands. For numbers it has no branch, so its speed does not depend on the data. */
final class ComparisonEmitter {
    private final Emitter emit;
    private final CodeBuilder code;
    private final Operand left;
    private final Operand right;

    ComparisonEmitter(Emitter emit, Operand left, Operand right) {
        this.emit = emit;
        this.code = emit.code();
        this.left = left;
        this.right = right;
    }

    Operand compare(Relation relation) {
        boolean nullable = left.nullable() || right.nullable();
        Operand result = emit.declare(BOOL, nullable || left.carrier() == Carrier.OBJECT);
        if (left.carrier().isPrimitive()) {
            pushHolds(relation);
            emit.pop(result);
            if (nullable) {
                emit.pushIsNull(left);
                emit.pushIsNull(right);
                code.ior().istore(result.nullSlot());
            }
            return result;
        }
        Label done = code.newLabel();
        emit.jumpIfNull(left, done);
        emit.jumpIfNull(right, done);
        if (left.carrier() == Carrier.BYTES) {
            pushHolds(relation);
            emit.pop(result);
        } else {
            emit.push(left);
            emit.push(right);
            code.getstatic(Emitter.describe(Relation.class), relation.name(), Emitter.describe(Relation.class));
            emit.invoke(LoopSupport.class, "compareObjects");
            emit.popFrom(Boolean.class, result);
        }
        code.labelBinding(done);
        return result;
    }

    Operand notDistinct() {
        Operand result = emit.declare(BOOL, false);
        if (left.carrier() == Carrier.OBJECT || left.carrier() == Carrier.DOUBLE) {
            emit.pushBoxed(left);
            emit.pushBoxed(right);
            emit.invoke(LoopSupport.class, "notDistinct");
        } else {
            emit.pushIs(compare(Relation.EQUAL), true);
            emit.pushIsNull(left);
            emit.pushIsNull(right);
            code.iand().ior();
        }
        emit.pop(result);
        return result;
    }

    /** Turns an order of -1, 0 or 1 into 0 or 1 by its lowest bit or its sign. */
    private void pushHolds(Relation relation) {
        pushOrder(relation);
        switch (relation) {
            case EQUAL, NOT_EQUAL -> code.iconst_1().iand();
            case LESS, GREATER_OR_EQUAL -> code.bipush(31).iushr();
            case GREATER, LESS_OR_EQUAL -> code.ineg().bipush(31).iushr();
        }
        if (relation == Relation.EQUAL || relation == Relation.GREATER_OR_EQUAL || relation == Relation.LESS_OR_EQUAL) {
            emit.not();
        }
    }

    private void pushOrder(Relation relation) {
        emit.push(left);
        emit.push(right);
        switch (left.carrier()) {
            case BOOLEAN -> code.isub();
            case LONG -> code.lcmp();
            case DOUBLE -> {
                // With a NaN, each gives the order for which the relation does not hold.
                if (relation == Relation.LESS || relation == Relation.LESS_OR_EQUAL) {
                    code.dcmpg();
                } else {
                    code.dcmpl();
                }
            }
            case PAIR -> {
                code.loadConstant(PairVector.comparedBits(left.type()));
                emit.invoke(LoopSupport.class, "orderOfPairs");
            }
            case BYTES -> {
                boolean equality = relation == Relation.EQUAL || relation == Relation.NOT_EQUAL;
                emit.invoke(LoopSupport.class, equality ? "differenceOfBytes" : "orderOfBytes");
            }
            case OBJECT -> throw new IllegalStateException("Objects have no order of three values");
        }
    }
}
