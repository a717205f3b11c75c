package org.tilewright.runtime;

import java.util.Map;
import java.util.stream.Stream;
import org.luaj.vm2.LuaValue;
import org.tilewright.runtime.lua.Binding;
import org.tilewright.runtime.physics.Hit;
import org.tilewright.runtime.physics.Touch;

/** The functions that scripts define and the game calls. */
final class Callbacks {
    private static final LuaValue[][] TOUCHES = Stream.of("onCollision", "onTrigger")
            .map(kind -> Stream.of("Enter", "Stay", "Exit")
                    .map(phase -> LuaValue.valueOf(kind + phase))
                    .toArray(LuaValue[]::new))
            .toArray(LuaValue[][]::new);

    private Callbacks() {}

    /** Tells scripts of what has begun to touch, still does, and has ceased to. */
    static void tell(Stage stage, Api api, Map<Touch, Hit> before, Map<Touch, Hit> now) {
        before.forEach((touch, hit) -> {
            if (!now.containsKey(touch)) {
                tell(stage, api, touch, 2, hit);
            }
        });
        now.forEach((touch, hit) -> {
            if (stage.has(touch.other())) {
                tell(stage, api, touch, before.containsKey(touch) ? 1 : 0, hit);
            }
        });
    }

    private static void tell(Stage stage, Api api, Touch touch, int phase, Hit hit) {
        stage.scripts.call(
                touch.node(),
                TOUCHES[touch.trigger() ? 1 : 0][phase],
                () -> LuaValue.varargsOf(api.of(touch.other()), api.of(hit)));
    }

    static void declare(Binding<Game> it) {
        it.callback(
                "start(node: Node)",
                "Runs once, in the node's first tick.",
                "function start(node) node:addTag('awake') end");
        it.callback(
                "fixedUpdate(node: Node, dt: number)",
                "Runs 60 times a second, before physics.",
                "function fixedUpdate(node, dt) node.vx = 6 * input.axis1('Move') end");
        it.callback(
                "update(node: Node, dt: number)",
                "Runs in each tick, after physics. While the game is paused, `dt` is 0.",
                "function update(node, dt) node.rotation = node.rotation + 90 * dt end");
        it.callback(
                "lateUpdate(node: Node, dt: number)",
                "Runs after every script's `update`.",
                "function lateUpdate(node, dt) node.flipX = node.vx < 0 end");
        touch(
                it,
                "onCollisionEnter",
                "Its body has met another body or a layer's tiles.",
                "print(other.name, hit.normal)");
        touch(
                it,
                "onCollisionStay",
                "They still touch, in each later tick.",
                "if hit.cell then print(hit.cell.x, hit.cell.y) end");
        touch(it, "onCollisionExit", "They have parted, or the other is destroyed.", "print('left', other.name)");
        touch(
                it,
                "onTriggerEnter",
                "It has begun to overlap, where either is a trigger or the other is an area of tiles.",
                "if hit.area == 'spikes' then scene.restart() end");
        touch(
                it,
                "onTriggerStay",
                "They still overlap, in each later tick.",
                "if hit.area == 'water' then node.vy = 1 end");
        touch(it, "onTriggerExit", "They overlap no more.", "print('out of', hit.area or other.name)");
        it.callback(
                "onAnimationEnd(node: Node, name: AnimationName)",
                "An animation that does not loop has shown its last frame.",
                "function onAnimationEnd(node, name) destroy(node) end");
        it.callback(
                "onClick(node: Node, button: Node)",
                "A button has been clicked: this node, or one under it with no nearer script.",
                "function onClick(node, button) if button == find('Quit') then game.quit() end end");
        it.table("Hit", "hit")
                .key("node: Node", "What was met.")
                .key("point: vec2", "Where, in the world.")
                .key("normal: vec2", "Points out of what was met. It is zero for an overlap.")
                .key("cell: Cell?", "Against a tile layer, the cell.")
                .key("area: string?", "The name of an area of tiles.")
                .key("distance: number?", "From the start of a ray.");
        it.table("Cell", "cell").key("x: integer", "Its column.").key("y: integer", "Its row.");
    }

    private static void touch(Binding<Game> it, String name, String description, String body) {
        it.callback(
                name + "(node: Node, other: Node, hit: Hit)",
                description,
                "function " + name + "(node, other, hit) " + body + " end");
    }
}
