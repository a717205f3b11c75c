package org.tilewright.runtime.lua;

import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.luaj.vm2.Globals;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The math library, which gives the same results on every machine and in every run. */
public final class Maths {
    private Maths() {}

    static void install(Globals globals) {
        LuaTable math = new LuaTable();
        BiConsumer<String, DoubleUnaryOperator> unary =
                (name, it) -> Basics.put(math, name, in -> LuaValue.valueOf(it.applyAsDouble(in.checkdouble(1))));
        BiConsumer<String, DoubleBinaryOperator> binary = (name, it) ->
                Basics.put(math, name, in -> LuaValue.valueOf(it.applyAsDouble(in.checkdouble(1), in.checkdouble(2))));
        unary.accept("abs", Math::abs);
        unary.accept("ceil", Math::ceil);
        unary.accept("floor", Math::floor);
        unary.accept("sqrt", Math::sqrt);
        unary.accept("deg", Math::toDegrees);
        unary.accept("rad", Math::toRadians);
        unary.accept("exp", StrictMath::exp);
        unary.accept("sin", StrictMath::sin);
        unary.accept("cos", StrictMath::cos);
        unary.accept("tan", StrictMath::tan);
        unary.accept("asin", StrictMath::asin);
        unary.accept("acos", StrictMath::acos);
        unary.accept("atan", StrictMath::atan);
        unary.accept("sinh", StrictMath::sinh);
        unary.accept("cosh", StrictMath::cosh);
        unary.accept("tanh", StrictMath::tanh);
        binary.accept("atan2", StrictMath::atan2);
        binary.accept("pow", StrictMath::pow);
        binary.accept("fmod", (one, other) -> one % other);
        binary.accept("ldexp", (one, other) -> Math.scalb(one, (int) other));
        Basics.put(math, "min", in -> fold(in, Math::min));
        Basics.put(math, "max", in -> fold(in, Math::max));
        Basics.put(
                math,
                "log",
                in -> LuaValue.valueOf(
                        in.optdouble(2, 0) == 10
                                ? StrictMath.log10(in.checkdouble(1))
                                : StrictMath.log(in.checkdouble(1))
                                        / (in.isnil(2) ? 1 : StrictMath.log(in.checkdouble(2)))));
        Basics.put(math, "modf", in -> {
            double value = in.checkdouble(1);
            double whole = value < 0 ? Math.ceil(value) : Math.floor(value);
            return LuaValue.varargsOf(LuaValue.valueOf(whole), LuaValue.valueOf(whole == value ? 0 : value - whole));
        });
        Basics.put(math, "frexp", in -> {
            double value = in.checkdouble(1);
            int power = value == 0 || !Double.isFinite(value) ? 0 : Math.getExponent(value) + 1;
            return LuaValue.varargsOf(LuaValue.valueOf(Math.scalb(value, -power)), LuaValue.valueOf(power));
        });
        Random random = new Random(seed(0));
        Basics.put(math, "random", in -> next(random, in));
        Basics.put(math, "randomseed", in -> {
            random.setSeed(seed(in.checkdouble(1)));
            return LuaValue.NONE;
        });
        math.set("pi", Math.PI);
        math.set("huge", Double.POSITIVE_INFINITY);
        globals.set("math", math);
        // LuaJ's ^ operator is a rough series until this library has been made.
        new org.luaj.vm2.lib.jse.JseMathLib();
    }

    /** A function like {@code math.random} with a sequence of its own. */
    public static LuaValue generator(double seed) {
        Random random = new Random(seed(seed));
        return Sandbox.function(in -> next(random, in));
    }

    /** Neighbouring seeds would start with nearly the same number. */
    private static long seed(double given) {
        return new SplittableRandom(Double.doubleToLongBits(given)).nextLong();
    }

    private static LuaValue next(Random random, Varargs in) {
        if (in.narg() == 0) {
            return LuaValue.valueOf(random.nextDouble());
        }
        double low = in.narg() == 1 ? 1 : in.checkdouble(1);
        double high = in.checkdouble(Math.min(2, in.narg()));
        if (low > high) {
            throw new LuaError("bad argument to 'random' (interval is empty)");
        }
        return LuaValue.valueOf(Math.floor(random.nextDouble() * (high - low + 1)) + low);
    }

    private static LuaValue fold(Varargs in, DoubleBinaryOperator pick) {
        double result = in.checkdouble(1);
        for (int i = 2; i <= in.narg(); i++) {
            result = pick.applyAsDouble(result, in.checkdouble(i));
        }
        return LuaValue.valueOf(result);
    }
}
