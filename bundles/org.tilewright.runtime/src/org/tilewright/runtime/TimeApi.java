package org.tilewright.runtime;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleUnaryOperator;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaValue;
import org.tilewright.model.Node;
import org.tilewright.runtime.lua.Arg;
import org.tilewright.runtime.lua.Binding;
import org.tilewright.runtime.lua.TableType;

/** The clock, timers and tweens. */
final class TimeApi {
    private static final double SLACK = 1e-9;
    private static final Map<String, DoubleUnaryOperator> EASES =
            Map.of("linear", t -> t, "in", t -> t * t, "out", t -> t * (2 - t), "inOut", t -> t * t * (3 - 2 * t));

    private TimeApi() {}

    static void declare(Api api, Binding<Game> it, Binding<Game> stepping) {
        it.function(
                "time(): number",
                "The seconds that this scene has played.",
                "print(time())",
                in -> (double) api.stage().ticks / Game.RATE);
        it.function(
                "after(seconds: number, action: fun()): Timer",
                "Calls a function once, later.",
                "after(0.5, function() node.visible = false end)",
                in -> repeat(api, in, false));
        it.function(
                "every(seconds: number, action: fun()): Timer",
                "Calls a function again and again, at most once a tick.",
                "every(1, function() node.flipX = not node.flipX end)",
                in -> repeat(api, in, true));
        TableType sliding = it.table("TweenOptions")
                .key("ease: 'linear'|'in'|'out'|'inOut'?", "Which ends are slow. Neither, unless told.")
                .key("done: fun()?", "Is called at the end.");
        it.function(
                "tween(target: Node|table, seconds: number, values: table<string, number>, options: "
                        + "TweenOptions?): Timer",
                "Slides fields to numbers.",
                "tween(node, 0.25, { x = 4 }, { ease = 'out' })",
                in -> tween(api, in, in.at(3).options(sliding)));
        api.timers.action(
                "cancel()",
                "Stops it.",
                "every(1, print):cancel()",
                (timer, in) -> api.stage().timers.cancel(timer));
        stepping.field(
                "selection: Node[]",
                "The nodes that are selected. Only a tool, or the file of `tilewright script`, has it.",
                "for _, each in ipairs(selection) do each.x = math.floor(each.x) end",
                game -> game.selection.stream()
                        .flatMap(id -> Stage.below(game.stage().scene.getRoot())
                                .filter(node -> node.getId().equals(id))
                                .limit(1))
                        .map(api::of)
                        .toList());
        stepping.procedure(
                "step(n: integer?)",
                "Advances n ticks, or one. Only a tool, or the file of `tilewright script`, has it.",
                "step(60)",
                in -> {
                    if (api.stage().isBusy()) {
                        throw new LuaError("step cannot be called during a tick");
                    }
                    int count = in.at(0).isNil() ? 1 : in.at(0).whole(0, 100_000_000);
                    for (int i = 0; i < count && !api.game.isOver(); i++) {
                        api.game.tick();
                        api.game.lua.renew();
                    }
                });
    }

    private static LuaValue repeat(Api api, Binding.Args in, boolean again) {
        double seconds = in.at(0).number(0, Api.FAR);
        LuaValue action = in.at(1).function();
        double[] due = {seconds};
        return api.timers.wrap(api.stage().timers.add(age -> {
            if (age + SLACK < due[0]) {
                return true;
            }
            due[0] += seconds;
            action.call();
            return again;
        }));
    }

    private static LuaValue tween(Api api, Binding.Args in, Arg options) {
        LuaValue target = in.at(0).value();
        if (!target.istable() && !target.isuserdata()) {
            throw in.at(0).wrong("a node or a table");
        }
        double seconds = in.at(1).number(0, Api.FAR);

        DoubleUnaryOperator ease = EASES.get(
                options.get("ease").isNil() ? "linear" : options.get("ease").text());
        if (ease == null) {
            throw options.get("ease").wrong("linear, in, out or inOut");
        }
        LuaValue done =
                options.get("done").isNil() ? LuaValue.NIL : options.get("done").function();
        Map<String, double[]> ends = new TreeMap<>();
        in.at(2)
                .keys()
                .forEach(key -> ends.put(key, new double[] {
                    new Arg("tween", "target." + key, target.get(key)).number(),
                    in.at(2).get(key).number()
                }));
        DoubleConsumer slide = api.game.lua.blamedOnCaller(share ->
                ends.forEach((key, end) -> target.set(key, share == 1 ? end[1] : end[0] + (end[1] - end[0]) * share)));
        return api.timers.wrap(api.stage().timers.add(age -> {
            if (in.at(0).as(Node.class).filter(node -> !api.stage().has(node)).isPresent()) {
                return false;
            }
            boolean over = age + SLACK >= seconds;
            slide.accept(over ? 1 : ease.applyAsDouble(age / seconds));
            if (over && !done.isnil()) {
                done.call();
            }
            return !over;
        }));
    }
}
