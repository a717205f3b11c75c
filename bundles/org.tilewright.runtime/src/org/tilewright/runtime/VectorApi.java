package org.tilewright.runtime;

import org.joml.Vector2d;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.tilewright.runtime.lua.Arg;
import org.tilewright.runtime.lua.Binding;
import org.tilewright.runtime.lua.Formats;
import org.tilewright.runtime.lua.Values;

/** The type {@code vec2}. */
final class VectorApi {
    private VectorApi() {}

    static void declare(Api api, Binding<Game> globals) {
        globals.function(
                "vec2(x: number?, y: number?): vec2",
                "A vector, which has `+`, `-`, `*`, `/` and `==`.",
                "print(vec2(1, 2) + vec2(3, 4) * 2)",
                in -> api.of(new Vector2d(in.at(0).numberOr(0), in.at(1).numberOr(0))));
        Binding<Vector2d> it = api.vectors;
        it.field(
                "x: number",
                "To the right.",
                "print(node.pos.x)",
                self -> self.x,
                (self, value) -> self.x = value.number());
        it.field("y: number", "Up.", "print(node.pos.y)", self -> self.y, (self, value) -> self.y = value.number());
        it.method("length(): number", "How long it is.", "print(vec2(3, 4):length())", (self, in) -> self.length());
        it.method(
                "normalized(): vec2",
                "The same direction with length 1. Zero stays zero.",
                "print(vec2(3, 4):normalized())",
                (self, in) -> api.of(self.length() == 0 ? self : self.normalize(new Vector2d())));
        it.method(
                "dot(other: position): number",
                "The dot product.",
                "print(vec2(1, 0):dot(vec2(0, 1)))",
                (self, in) -> self.dot(Api.position(in.at(0))));
        it.operator("__add", in -> api.of(operand(in, 1).add(operand(in, 2))));
        it.operator("__sub", in -> api.of(operand(in, 1).sub(operand(in, 2))));
        it.operator("__mul", in -> api.of(operand(in, 1).mul(operand(in, 2))));
        it.operator("__div", in -> api.of(operand(in, 1).div(operand(in, 2))));
        it.operator("__unm", in -> api.of(operand(in, 1).negate()));
        it.operator(
                "__tostring",
                in -> Values.one("(" + Formats.text(in.arg1().get("x")) + ", "
                        + Formats.text(in.arg1().get("y")) + ")"));
    }

    private static Vector2d operand(Varargs in, int index) {
        return in.arg(index).type() == LuaValue.TNUMBER
                ? new Vector2d(in.todouble(index))
                : Api.position(new Arg("vec2", "an operand", in.arg(index)));
    }
}
