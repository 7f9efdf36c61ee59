package dev.pitwall.sql;

/** The parsers of one statement. SQL's subjects all nest in each other, so each parser finds the others here. */
final class Grammar {
    final Tokens tokens;
    final Depth depth;
    final ParameterParser parameters;
    final LiteralParser literals;
    final TypeParser types;
    final ExpressionParser expressions;
    final OperandParser operands;
    final CallParser calls;
    final OptionParser options;
    final FromParser from;
    final WindowParser windows;
    final SelectParser selects;
    final QueryParser queries;
    final SetOperatorParser setOperators;
    final TableOperatorParser tableOperators;
    final PipeParser pipes;

    /** @param parameters shared by a script's statements, through which positions are counted */
    Grammar(Tokens tokens, ParameterParser parameters, Depth depth) {
        this.depth = depth;
        this.tokens = tokens;
        this.parameters = parameters;
        literals = new LiteralParser(tokens);
        types = new TypeParser(this, tokens);
        expressions = new ExpressionParser(this, tokens);
        operands = new OperandParser(this, tokens);
        calls = new CallParser(this, tokens);
        options = new OptionParser(this, tokens);
        from = new FromParser(this, tokens);
        windows = new WindowParser(this, tokens);
        selects = new SelectParser(this, tokens);
        queries = new QueryParser(this, tokens);
        setOperators = new SetOperatorParser(this, tokens);
        pipes = new PipeParser(this, tokens);
        tableOperators = new TableOperatorParser(this, tokens);
    }
}
