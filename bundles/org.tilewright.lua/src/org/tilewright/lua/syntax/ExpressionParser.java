package org.tilewright.lua.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads expressions. Where one is missing it complains, takes nothing, and gives a stand-in. */
final class ExpressionParser {
    private final Cursor in;
    private final Chunk chunk;
    private final Scopes scopes;
    private final StatementParser statements;

    ExpressionParser(Cursor in, Scopes scopes, StatementParser statements) {
        this.in = in;
        this.scopes = scopes;
        this.statements = statements;
        chunk = in.chunk;
    }

    List<Expr> list() {
        Expr first = value();
        if (in.peek() != Token.COMMA) {
            return List.of(first);
        }
        List<Expr> values = new ArrayList<>(List.of(first));
        while (in.take(Token.COMMA)) {
            values.add(value());
        }
        return values;
    }

    Expr value() {
        return tighterThan(0);
    }

    private Expr tighterThan(int limit) {
        in.descend();
        int start = in.start();
        Token first = in.peek();
        Expr left;
        if (first == Token.NOT || first == Token.MINUS || first == Token.LENGTH) {
            in.index++;
            Expr operand = tighterThan(Token.UNARY);
            left = new Expr.Operation(start, first, operand, operand, in.end());
        } else {
            left = simple();
        }
        for (Token operator = in.peek(); operator.precedence() > limit; operator = in.peek()) {
            in.index++;
            Expr right =
                    tighterThan(operator.precedence() - (operator == Token.CONCAT || operator == Token.POWER ? 1 : 0));
            left = new Expr.Operation(left.start, operator, left, right, in.end());
        }
        in.ascend();
        return left;
    }

    private Expr simple() {
        return switch (in.peek()) {
            case NUMBER, STRING, NIL, TRUE, FALSE, ELLIPSIS -> literal();
            case OPEN_BRACE -> table();
            case NAME, OPEN -> suffixed();
            // A function with a name begins the next statement.
            case FUNCTION -> in.tokens.kind(in.index + 1) == Token.NAME ? missing() : anonymous();
            default -> missing();
        };
    }

    private Expr anonymous() {
        int opener = in.index++;
        Expr.Function function = new Expr.Function(chunk, in.tokens.start(opener));
        statements.body(function, opener, false);
        return function;
    }

    private Expr missing() {
        in.missing("a value");
        return new Expr.Literal(chunk, in.end(), in.end(), Token.ERROR);
    }

    private Expr literal() {
        Expr.Literal literal = new Expr.Literal(chunk, in.start(), in.tokens.end(in.index), in.peek());
        if (literal.kind == Token.ELLIPSIS && !scopes.function().variadic) {
            in.fault(in.index, "'...' belongs in a function that has it among its parameters");
        } else if (literal.kind == Token.STRING) {
            chunk.strings.add(literal);
        }
        in.take(literal.kind, literal);
        return literal;
    }

    /** A name or parentheses, with the members, indexes and calls that follow. */
    Expr suffixed() {
        Expr expr = in.peek() == Token.OPEN ? parenthesized() : scopes.use();
        while (true) {
            switch (in.peek()) {
                case DOT -> expr = member(expr);
                case COLON -> expr = method(member(expr));
                case OPEN_BRACKET -> expr = index(expr);
                case OPEN, OPEN_BRACE, STRING -> expr = call(expr);
                default -> {
                    return expr;
                }
            }
        }
    }

    private Expr parenthesized() {
        int start = in.start();
        in.index++;
        Expr inner = value();
        in.expect(Token.CLOSE);
        return new Expr.Operation(start, Token.OPEN, inner, inner, in.end());
    }

    Expr.Member member(Expr object) {
        int sign = in.index++;
        Expr.Member member = new Expr.Member(
                object, in.tokens.kind(sign) == Token.COLON, in.tokens.start(sign), in.word(), in.end());
        Arrays.fill(chunk.byToken, sign, in.index, member);
        chunk.members.add(member);
        return member;
    }

    private Expr method(Expr.Member member) {
        if (in.peek() == Token.OPEN || in.peek() == Token.OPEN_BRACE || in.peek() == Token.STRING) {
            return call(member);
        }
        in.missing("the call's arguments");
        return member;
    }

    private Expr index(Expr object) {
        in.index++;
        Expr key = value();
        in.expect(Token.CLOSE_BRACKET);
        Expr index = new Expr.Index(object, key, in.end());
        if (Constants.isString(key)) {
            chunk.members.add(index);
        }
        return index;
    }

    private Expr call(Expr callee) {
        int complaints = in.complaints;
        Expr.Call call = new Expr.Call(callee, in.start());
        if (in.take(Token.OPEN, call)) {
            int from = in.end();
            if (in.peek() != Token.CLOSE) {
                do {
                    call.arguments.add(value());
                } while (in.take(Token.COMMA, call));
            }
            call.inside = new Span(
                    from, in.peek() == Token.CLOSE ? in.start() : Lines.endOfLine(chunk.text(), in.end(), in.start()));
            in.expect(Token.CLOSE);
        } else {
            call.arguments.add(simple());
            call.inside = new Span(call.inside.start() + 1, Math.max(call.inside.start() + 1, in.end() - 1));
        }
        call.end = in.end();
        call.whole = complaints == in.complaints;
        call.arguments.forEach(argument -> argument.parent = call);
        scopes.called(call);
        return call;
    }

    private Expr table() {
        Expr.Table table = new Expr.Table(chunk, in.start());
        in.take(Token.OPEN_BRACE, table);
        while (in.peek().startsValue() || in.peek() == Token.OPEN_BRACKET) {
            int before = in.index;
            field(table);
            if (!in.take(Token.COMMA, table) && !in.take(Token.SEMICOLON, table)) {
                if (in.index == before || !atNamedField()) {
                    break;
                }
                in.missing("','");
            }
        }
        chunk.blocks.add(new Span(table.start, in.start()));
        in.expect(Token.CLOSE_BRACE);
        table.end = in.end();
        return table;
    }

    private boolean atNamedField() {
        return in.peek() == Token.NAME && in.tokens.kind(in.index + 1) == Token.ASSIGN;
    }

    private void field(Expr.Table table) {
        int first = in.index;
        int start = in.start();
        Expr.Field field;
        if (atNamedField()) {
            in.index += 2;
            field = new Expr.Field(table, start, in.tokens.word(first), in.tokens.span(first), value());
            chunk.byToken[first] = field;
        } else if (in.take(Token.OPEN_BRACKET)) {
            Expr key = value();
            in.expect(Token.CLOSE_BRACKET);
            in.expect(Token.ASSIGN);
            field = new Expr.Field(table, start, Constants.name(key), Constants.inside(key), value());
            key.parent = field;
        } else {
            field = new Expr.Field(table, start, "", new Span(start, start), value());
        }
        table.fields.add(field);
        if (!field.name().isEmpty()) {
            chunk.members.add(field);
        }
        scopes.write(field, new Write.Listed(List.of(field.value), 0), start);
    }
}
