package dev.pitwall.sql.tree;

/** The operators that stand before their one operand. */
public enum UnaryOperator {
    PLUS("+"),
    MINUS("-"),
    BITWISE_NOT("~"),
    NOT("NOT");

    private final String symbol;

    UnaryOperator(String symbol) {
        this.symbol = symbol;
    }

    public String symbol() {
        return symbol;
    }
}
