package org.tilewright.lua.syntax;

import java.util.ArrayList;
import java.util.List;

/** Reads statements. After an error it goes on with the next token that can begin one. */
final class StatementParser {
    private final Chunk chunk;
    private final Cursor in;
    private final Scopes scopes;
    private final ExpressionParser values;
    /** The first token of each block, and the token that closed it. */
    private final List<Span> closed = new ArrayList<>();

    StatementParser(Chunk chunk) {
        this.chunk = chunk;
        in = new Cursor(chunk);
        scopes = new Scopes(in);
        values = new ExpressionParser(in, scopes, this);
    }

    void parse() {
        chunk.main.variadic = true;
        scopes.open(chunk.main);
        try {
            for (statements(); in.peek() != Token.EOF; statements()) {
                in.complain(in.index, "This " + in.quoted(in.index) + " closes nothing");
                in.index++;
            }
            scopes.close();
        } catch (Cursor.TooDeep e) {
            return;
        }
    }

    private void statements() {
        while (!in.peek().endsBlock()) {
            in.descend();
            statement();
            in.ascend();
        }
    }

    private void statement() {
        if (in.peek() == Token.NAME || in.peek() == Token.OPEN) {
            assignmentOrCall();
            return;
        }
        int first = in.index;
        switch (in.tokens.kind(in.index++)) {
            case IF -> branches(first);
            case WHILE -> {
                values.value();
                in.expect(Token.DO);
                block(first, true);
            }
            case DO -> block(first, false);
            case FOR -> loop(first);
            case REPEAT -> repeat(first);
            case FUNCTION -> namedFunction(first);
            case LOCAL -> local(first);
            case RETURN -> giveBack();
            case LABEL -> label();
            case GOTO -> {
                String label = in.word();
                if (!label.isEmpty()) {
                    scopes.jump(label, first + 1);
                }
            }
            case BREAK -> {
                if (!scopes.inLoop()) {
                    in.fault(first, "'break' belongs in a loop");
                }
            }
            case SEMICOLON -> {}
            default -> {
                in.index--;
                in.complain(first, "A statement cannot begin with " + in.quoted(first));
                in.index++;
            }
        }
    }

    private void block(int opener, boolean loop) {
        scopes.open(loop);
        finish(opener, opener);
    }

    /** Reads the rest of the scope that is open, and its {@code end}. */
    private void finish(int opener, int part) {
        statements();
        scopes.close();
        close(opener, part, Token.END);
    }

    private boolean close(int opener, int part, Token closer) {
        chunk.blocks.add(new Span(in.tokens.start(part), in.start()));
        if (in.take(closer)) {
            closed.add(new Span(opener, in.index - 1));
            return true;
        }
        int culprit = culprit(opener);

        in.complain(
                culprit,
                "This " + in.quoted(culprit) + " has no '" + (in.tokens.kind(culprit) == Token.REPEAT ? "until" : "end")
                        + "'");
        return false;
    }

    /** Of the blocks inside an unclosed one, the first to be closed left of where it began took another's end. */
    private int culprit(int opener) {
        int culprit = opener;
        while (!closed.isEmpty() && closed.getLast().start() > opener) {
            Span block = closed.removeLast();
            int end = in.tokens.start(block.end());
            if (Lines.beginsLine(chunk.text(), end) && indentAt(end) < indentAt(in.tokens.start(block.start()))) {
                culprit = block.start();
            }
        }
        return culprit;
    }

    private int indentAt(int offset) {
        return Lines.indent(chunk.text(), offset).length();
    }

    private void branches(int opener) {
        int part = opener;
        boolean conditional = true;
        while (true) {
            if (conditional) {
                condition();
            }
            scopes.open(false);
            if (!conditional) {
                finish(opener, part);
                return;
            }
            statements();
            scopes.close();
            conditional = in.peek() == Token.ELSEIF;
            if (!conditional && in.peek() != Token.ELSE) {
                close(opener, part, Token.END);
                return;
            }
            chunk.blocks.add(new Span(in.tokens.start(part), in.start()));
            part = in.index++;
        }
    }

    private void condition() {
        values.value();
        while (in.peek() == Token.ASSIGN || in.peek() == Token.ERROR) {
            in.complain(in.index, "'=' sets a variable: compare with '=='");
            in.index++;
            values.value();
        }
        in.expect(Token.THEN);
    }

    private void repeat(int opener) {
        scopes.open(true);
        statements();
        if (close(opener, opener, Token.UNTIL)) {
            values.value();
        }
        scopes.close();
    }

    private List<Expr.Name> names() {
        List<Expr.Name> names = new ArrayList<>(2);
        do {
            names.add(scopes.name());
        } while (in.take(Token.COMMA));
        return names;
    }

    private void loop(int opener) {
        List<Expr.Name> names = names();
        boolean counts = names.size() == 1 && in.take(Token.ASSIGN);
        List<Expr> over = counts || in.expect(Token.IN) ? values.list() : List.of();
        if (counts && (over.size() < 2 || over.size() > 3)) {
            in.complain(opener, "A counting loop takes a first value, a last one and at most a step");
        }
        in.expect(Token.DO);
        scopes.open(true);
        for (int i = 0; i < names.size(); i++) {
            scopes.declare(
                    names.get(i), counts ? new Write.Counted() : new Write.Looped(over, i), in.tokens.start(opener));
        }
        finish(opener, opener);
    }

    private void namedFunction(int opener) {
        Expr target = scopes.use();
        boolean method = false;
        while (!method && (in.peek() == Token.DOT || in.peek() == Token.COLON)) {
            method = in.peek() == Token.COLON;
            target = values.member(target);
        }
        Expr.Function function = new Expr.Function(chunk, in.tokens.start(opener));
        scopes.write(target, new Write.Listed(List.of(function), 0), function.start);
        body(function, opener, method);
    }

    private void local(int first) {
        int start = in.tokens.start(first);
        if (in.take(Token.FUNCTION)) {
            Expr.Function function = new Expr.Function(chunk, start);
            scopes.declare(scopes.name(), new Write.Listed(List.of(function), 0), start);
            body(function, first + 1, false);
            return;
        }
        List<Expr.Name> names = names();
        List<Expr> given = in.take(Token.ASSIGN) ? values.list() : List.of();
        for (int i = 0; i < names.size(); i++) {
            scopes.declare(names.get(i), new Write.Listed(given, i), start);
        }
    }

    /** From a function's parameters to its end. */
    void body(Expr.Function function, int opener, boolean method) {
        chunk.functions.add(function);
        scopes.open(function);
        if (method) {
            parameter(function, new Expr.Name(chunk, in.end(), in.end(), "self"));
        }
        if (in.expect(Token.OPEN) && !in.take(Token.CLOSE)) {
            do {
                function.variadic = in.take(Token.ELLIPSIS);
                if (!function.variadic) {
                    parameter(function, scopes.name());
                }
            } while (!function.variadic && in.take(Token.COMMA));
            in.expect(Token.CLOSE);
        }
        statements();
        scopes.close();
        function.end = close(opener, opener, Token.END) ? in.end() : in.start() + 1;
    }

    private void parameter(Expr.Function function, Expr.Name name) {
        function.parameters.add(
                scopes.declare(name, new Write.Passed(function, function.parameters.size()), function.start));
    }

    private void giveBack() {
        scopes.function()
                .returns
                .add(in.peek().endsBlock() || in.peek() == Token.SEMICOLON ? List.of() : values.list());
        in.take(Token.SEMICOLON);
        if (!in.peek().endsBlock()) {
            in.complain(in.index, "Nothing can follow 'return' in its block");
        }
    }

    private void label() {
        int token = in.index;
        String label = in.word();
        if (in.expect(Token.LABEL) && !label.isEmpty()) {
            int next = in.index;
            while (in.tokens.kind(next) == Token.SEMICOLON || in.tokens.kind(next) == Token.LABEL) {
                next += in.tokens.kind(next) == Token.LABEL ? 3 : 1;
            }
            scopes.label(label, token, in.tokens.kind(next).endsBlock() && in.tokens.kind(next) != Token.UNTIL);
        }
    }

    private void assignmentOrCall() {
        int start = in.start();
        Expr first = values.suffixed();
        if (in.peek() != Token.ASSIGN && in.peek() != Token.COMMA) {
            if (in.peek().precedence() > 0 && in.tokens.kind(in.index + 1) == Token.ASSIGN) {
                String sign = in.peek().text();
                in.complain(in.index, "Lua has no '" + sign + "=': write x = x " + sign + " y");
                in.index += 2;
                values.value();
            } else if (!(first instanceof Expr.Call)) {
                in.missing("'=' or a call's arguments");
            }
            return;
        }
        List<Expr> targets = new ArrayList<>(List.of(first));
        while (in.take(Token.COMMA)) {
            targets.add(values.suffixed());
        }
        int sign = in.index;
        List<Expr> given = in.expect(Token.ASSIGN) ? values.list() : List.of();
        for (int i = 0; i < targets.size(); i++) {
            if (scopes.write(targets.get(i), new Write.Listed(given, i), start).isEmpty()) {
                in.complain(sign, "Only a variable or a field can be set");
            }
        }
    }
}
