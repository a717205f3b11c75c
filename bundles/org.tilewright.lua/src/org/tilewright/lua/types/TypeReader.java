package org.tilewright.lua.types;

import java.util.ArrayList;
import java.util.List;
import org.tilewright.lua.syntax.Lexer;

/** Reads types as the API's signatures and LuaLS's comments spell them. What it cannot read is {@link Type#ANY}. */
final class TypeReader {
    private static final int DEEPEST = 20;

    private final String text;
    private int at;
    private int depth;

    TypeReader(String text) {
        this.text = text;
    }

    /** What has not been read, without the sign that may begin a description. */
    String rest() {
        String rest = text.substring(at).strip();
        return rest.substring(rest.startsWith("--") ? 2 : rest.startsWith("#") || rest.startsWith("@") ? 1 : 0)
                .stripLeading();
    }

    boolean take(String sign) {
        int next = at;
        while (next < text.length() && Character.isWhitespace(text.charAt(next))) {
            next++;
        }
        boolean there = text.startsWith(sign, next);
        at = there ? next + sign.length() : at;
        return there;
    }

    /** A name, which may have dots in it or be three dots; or empty. */
    String word() {
        take("");
        int start = at;
        while (at < text.length() && (Lexer.isWordPart(text.charAt(at)) || text.charAt(at) == '.')) {
            at++;
        }
        return text.substring(start, at);
    }

    Type type() {
        if (depth > DEEPEST) {
            return Type.ANY;
        }
        depth++;
        List<Type> options = new ArrayList<>();
        do {
            options.add(suffixed(single()));
        } while (take("|"));
        depth--;
        return Type.of(options);
    }

    private Type suffixed(Type single) {
        Type type = single;
        for (int count = 0; count < DEEPEST && (text.startsWith("?", at) || text.startsWith("[]", at)); count++) {
            type = take("[]") ? new Type.Mapping(Type.INTEGER, type) : take("?") ? type.or(Type.NIL) : type;
        }
        return type;
    }

    private Type single() {
        if (take("'") || take("\"")) {
            int start = at;
            int end = text.indexOf(text.charAt(start - 1), start);
            at = end < 0 ? text.length() : end + 1;
            return new Type.Text(text.substring(start, end < 0 ? at : end));
        }
        if (take("(")) {
            Type inner = type();
            take(")");
            return inner;
        }
        if (take("{")) {
            return take("[") ? mapping("]:", "}") : new Type.Shape(parameters("}"));
        }
        String name = word();
        if (name.equals("fun") && take("(")) {
            return signature();
        }
        if (name.equals("table") && take("<")) {
            return mapping(",", ">");
        }
        return name.isEmpty() || name.equals("...") ? Type.ANY : new Type.Named(name);
    }

    private Type mapping(String between, String closer) {
        Type key = type();
        take(between);
        Type mapping = new Type.Mapping(key, type());
        take(closer);
        return mapping;
    }

    /** From just after the opening parenthesis. */
    Type.Signature signature() {
        List<Type.Parameter> parameters = parameters(")");
        List<Type> results = new ArrayList<>();
        if (take(":")) {
            do {
                results.add(type());
            } while (takeCommaBeforeType());
        }
        return new Type.Signature(parameters, results);
    }

    /** A comma that a name and a colon follow belongs to an outer list of parameters. */
    private boolean takeCommaBeforeType() {
        int before = at;
        if (!take(",")) {
            return false;
        }
        int after = at;
        boolean parameter = word().equals("...") || take(":") || take("?:");
        at = parameter ? before : after;
        return !parameter;
    }

    private List<Type.Parameter> parameters(String closer) {
        List<Type.Parameter> parameters = new ArrayList<>();
        for (String name = word(); !name.isEmpty(); name = take(",") ? word() : "") {
            boolean optional = take("?");
            Type type = take(":") ? type() : Type.ANY;
            parameters.add(new Type.Parameter(name, optional ? type.or(Type.NIL) : type));
        }
        take(closer);
        return parameters;
    }
}
