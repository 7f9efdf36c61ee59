package dev.pitwall.planner.analyzer.expression;

import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.MakeArray;
import dev.pitwall.plan.expression.Expression.MakeStruct;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.planner.analyzer.typing.Supertypes;
import dev.pitwall.sql.TypeNames;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Select;
import dev.pitwall.sql.tree.TypeName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Typed literals, and the expressions that make arrays and structs. */
final class Constructors {
    private Constructors() {}

    static Expression typedLiteral(ExpressionAnalyzer analyzer, Expr.TypedLiteral syntax) {
        return analyzer.coercion().convert(new Literal(STRING, Utf8.of(syntax.text())), syntax.type(), syntax.span());
    }

    static Operand array(ExpressionAnalyzer analyzer, Expr.ArrayConstructor syntax) {
        List<Operand> elements = analyzer.analyzeAll(syntax.elements());
        TypeName declared = syntax.elementType();
        Type element = declared == null
                ? Supertypes.require(elements, "The elements of the array")
                : TypeNames.resolve(declared);
        Expression array = new MakeArray(
                Lists.map(elements, each -> analyzer.coercion().require(each, element, "An element of the array")),
                arrayOf(element));
        return declared == null && elements.stream().allMatch(Operand::isConstant)
                ? new Operand.Array(array, elements, syntax.span())
                : new Operand.Computed(array, syntax.span());
    }

    /** The type of an array that a query makes. Unlike one from a file, it cannot hold arrays. */
    static ArrayType arrayOf(Type element) {
        if (element instanceof ArrayType) {
            throw SqlException.invalid("Cannot make an array of " + element)
                    .because("An array cannot hold arrays directly.")
                    .hint("Wrap each inner array in a STRUCT.");
        }
        return new ArrayType(element);
    }

    static Operand tuple(ExpressionAnalyzer analyzer, Expr.Tuple syntax) {
        List<Operand> fields = analyzer.analyzeAll(syntax.elements());
        return Operand.Struct.of(Collections.nCopies(fields.size(), ""), fields, syntax.span());
    }

    static Operand struct(ExpressionAnalyzer analyzer, Expr.StructConstructor syntax) {
        List<Operand> fields = analyzer.analyzeAll(Lists.map(syntax.fields(), Select.Aliased::expression));
        if (syntax.type() == null) {
            return Operand.Struct.of(Lists.map(syntax.fields(), Paths::nameOf), fields, syntax.span());
        }
        StructType type = (StructType) TypeNames.resolve(syntax.type());
        if (type.fields().size() != fields.size()) {
            throw SqlException.invalid(type + " needs one value for each field, but was given " + fields.size());
        }
        List<Expression> values = new ArrayList<>();
        for (int i = 0; i < fields.size(); i++) {
            Identifier alias = syntax.fields().get(i).alias();
            if (alias != null) {
                throw SqlException.invalid("A STRUCT with a declared type cannot name its fields with AS")
                        .at(alias.span());
            }
            values.add(analyzer.coercion()
                    .require(fields.get(i), type.fields().get(i).type(), "Field " + (i + 1)));
        }
        return new Operand.Computed(new MakeStruct(values, type), syntax.span());
    }
}
