package org.tilewright.lua.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;

/** A piece of a script that has a value. Compared by identity. Only the parser changes one. */
public abstract sealed class Expr {
    public final Chunk chunk;
    /** Counts the chunk's expressions from 0. */
    public final int id;

    public final int start;
    int end;

    @Nullable
    Expr parent;

    @Nullable
    Write stored;

    Expr(Chunk chunk, int start, int end) {
        this.chunk = chunk;
        this.start = start;
        this.end = end;
        id = chunk.expressions++;
    }

    public Span span() {
        return new Span(start, end);
    }

    /** Of its name, where it has one. */
    public Span nameSpan() {
        return span();
    }

    /** What a variable, a member or a field is called; else empty. */
    public String name() {
        return "";
    }

    /** The call that it is an argument of, the field that it is in, or the operation that it is a side of. */
    public Optional<Expr> parent() {
        return Optional.ofNullable(parent);
    }

    /** The assignment whose value it is. */
    public Optional<Write> stored() {
        return Optional.ofNullable(stored);
    }

    /** Whether it can stand for several values, at the end of a list. */
    public boolean isMultiple() {
        return this instanceof Call || this instanceof Literal literal && literal.kind == Token.ELLIPSIS;
    }

    /** A number, a string, a keyword that is a value, or {@link Token#ERROR} where a value is missing. */
    public static final class Literal extends Expr {
        public final Token kind;

        Literal(Chunk chunk, int start, int end, Token kind) {
            super(chunk, start, end);
            this.kind = kind;
        }
    }

    /** A variable, where it is declared, set or read. */
    public static final class Name extends Expr {
        private final String name;

        @Nullable
        Local local;

        boolean written;

        Name(Chunk chunk, int start, int end, String name) {
            super(chunk, start, end);
            this.name = name;
        }

        @Override
        public String name() {
            return name;
        }

        /** Empty for a global. */
        public Optional<Local> local() {
            return Optional.ofNullable(local);
        }

        public boolean isWritten() {
            return written;
        }
    }

    /** {@code object.name} or {@code object:name}. The name is empty while it has not been typed. */
    public static final class Member extends Expr {
        public final Expr object;
        public final boolean colon;
        /** The offset of the dot or the colon. */
        public final int sign;

        private final String name;

        Member(Expr object, boolean colon, int sign, String name, int end) {
            super(object.chunk, object.start, end);
            this.object = object;
            this.colon = colon;
            this.sign = sign;
            this.name = name;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public Span nameSpan() {
            return new Span(end - name.length(), end);
        }
    }

    /** {@code object[key]}. */
    public static final class Index extends Expr {
        public final Expr object;
        public final Expr key;

        Index(Expr object, Expr key, int end) {
            super(object.chunk, object.start, end);
            this.object = object;
            this.key = key;
            key.parent = this;
        }

        @Override
        public String name() {
            return Constants.name(key);
        }

        @Override
        public Span nameSpan() {
            return Constants.inside(key);
        }
    }

    /** A call, with or without parentheses. */
    public static final class Call extends Expr {
        public final Expr callee;
        public final List<Expr> arguments = new ArrayList<>(2);
        /** Where a cursor is among the arguments. */
        Span inside;

        boolean whole = true;
        boolean inFunction;

        Call(Expr callee, int open) {
            super(callee.chunk, callee.start, open);
            this.callee = callee;
            inside = new Span(open, open);
        }

        public Span inside() {
            return inside;
        }

        /** Whether it was read with no syntax error. */
        public boolean isWhole() {
            return whole;
        }

        public boolean isInFunction() {
            return inFunction;
        }

        public boolean hasColon() {
            return callee instanceof Member member && member.colon;
        }
    }

    /** A function's parameters and body. A method's parameters begin with {@code self}. */
    public static final class Function extends Expr {
        public final List<Local> parameters = new ArrayList<>(2);
        public final List<List<Expr>> returns = new ArrayList<>(1);
        boolean variadic;

        Function(Chunk chunk, int start) {
            super(chunk, start, Integer.MAX_VALUE);
        }

        public boolean isVariadic() {
            return variadic;
        }

        @Override
        public Span span() {
            return new Span(start, Math.min(end, chunk.text().length()));
        }
    }

    /** A table's constructor. */
    public static final class Table extends Expr {
        public final List<Field> fields = new ArrayList<>(2);

        Table(Chunk chunk, int start) {
            super(chunk, start, start);
        }
    }

    /** One item of a constructor. It has no name if it is in the list, or its key is computed. */
    public static final class Field extends Expr {
        public final Table table;
        public final Expr value;
        private final String name;
        private final Span nameSpan;

        Field(Table table, int start, String name, Span nameSpan, Expr value) {
            super(table.chunk, start, value.end);
            this.table = table;
            this.name = name;
            this.nameSpan = nameSpan;
            this.value = value;
            value.parent = this;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public Span nameSpan() {
            return nameSpan;
        }
    }

    /** An operator, or {@link Token#OPEN} for parentheses. With one operand, that is both its sides. */
    public static final class Operation extends Expr {
        public final Token operator;
        public final Expr left;
        public final Expr right;

        Operation(int start, Token operator, Expr left, Expr right, int end) {
            super(left.chunk, start, end);
            this.operator = operator;
            this.left = left;
            this.right = right;
            left.parent = this;
            right.parent = this;
        }
    }
}
