package org.tilewright.player;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.lwjgl.glfw.GLFW;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.runtime.Input;

/** Gathers what a player does in a window, as the events of an {@link InputLog}, until a tick takes them. */
final class Controls {
    /** Letters and digits go by their place on a US keyboard, so that WASD is a cross on any. */
    private static final Map<Integer, String> NAMED = Map.ofEntries(
            Map.entry(GLFW.GLFW_KEY_LEFT, "Left"),
            Map.entry(GLFW.GLFW_KEY_RIGHT, "Right"),
            Map.entry(GLFW.GLFW_KEY_UP, "Up"),
            Map.entry(GLFW.GLFW_KEY_DOWN, "Down"),
            Map.entry(GLFW.GLFW_KEY_SPACE, "Space"),
            Map.entry(GLFW.GLFW_KEY_ENTER, "Enter"),
            Map.entry(GLFW.GLFW_KEY_KP_ENTER, "Enter"),
            Map.entry(GLFW.GLFW_KEY_ESCAPE, "Escape"),
            Map.entry(GLFW.GLFW_KEY_TAB, "Tab"),
            Map.entry(GLFW.GLFW_KEY_BACKSPACE, "Backspace"),
            Map.entry(GLFW.GLFW_KEY_LEFT_SHIFT, "Shift"),
            Map.entry(GLFW.GLFW_KEY_RIGHT_SHIFT, "Shift"),
            Map.entry(GLFW.GLFW_KEY_LEFT_CONTROL, "Ctrl"),
            Map.entry(GLFW.GLFW_KEY_RIGHT_CONTROL, "Ctrl"),
            Map.entry(GLFW.GLFW_KEY_LEFT_ALT, "Alt"),
            Map.entry(GLFW.GLFW_KEY_RIGHT_ALT, "Alt"));

    private static final List<String> MOUSE = List.of("MouseLeft", "MouseRight", "MouseMiddle");

    private final List<String> events = new ArrayList<>();
    private boolean moved;
    private boolean releaseWaits;
    private final Set<Integer> held = new HashSet<>();
    private final Gamepads gamepads = new Gamepads(events::add);

    void listenTo(GameWindow window) {
        GLFW.glfwSetKeyCallback(window.handle(), (handle, key, code, action, modifiers) -> {
            if (key == GLFW.GLFW_KEY_ENTER && action == GLFW.GLFW_PRESS && (modifiers & GLFW.GLFW_MOD_ALT) != 0) {
                window.toggleFullscreen();
            } else if (action != GLFW.GLFW_REPEAT) {
                key(key, action == GLFW.GLFW_PRESS);
            }
        });
        GLFW.glfwSetMouseButtonCallback(window.handle(), (handle, button, action, modifiers) -> {
            // A window that opens under the pointer has heard of no move.
            double[] x = {0};
            double[] y = {0};
            GLFW.glfwGetCursorPos(handle, x, y);
            if (!moved) {
                move(window.pixelAt(x[0], y[0]));
            }
            button(button, action == GLFW.GLFW_PRESS);
        });
        GLFW.glfwSetCursorPosCallback(window.handle(), (handle, x, y) -> move(window.pixelAt(x, y)));
    }

    /** Two keys with one name, such as both Shift keys, are down while either is. */
    void key(int key, boolean down) {
        String name = nameOf(key);
        boolean changed = down ? held.add(key) : held.remove(key);
        if (changed
                && Input.KEYS.contains(name)
                && held.stream()
                        .noneMatch(other -> other != key && nameOf(other).equals(name))) {
            events.add((down ? "down " : "up ") + name);
        }
    }

    private static String nameOf(int key) {
        if (key >= GLFW.GLFW_KEY_F1 && key <= GLFW.GLFW_KEY_F12) {
            return "F" + (key - GLFW.GLFW_KEY_F1 + 1);
        }
        if (key >= GLFW.GLFW_KEY_KP_0 && key <= GLFW.GLFW_KEY_KP_9) {
            return String.valueOf(key - GLFW.GLFW_KEY_KP_0);
        }
        return NAMED.getOrDefault(key, key > 0 && key <= 'Z' ? Character.toString(key) : "");
    }

    void button(int button, boolean down) {
        if (button < MOUSE.size()) {
            events.add((down ? "down " : "up ") + MOUSE.get(button));
        }
    }

    void move(CellPoint pixel) {
        moved = true;
        if (!events.isEmpty() && events.getLast().startsWith("mouse ")) {
            events.removeLast();
        }
        events.add("mouse " + pixel.x() + " " + pixel.y());
    }

    void pollGamepads() {
        gamepads.poll();
    }

    /** The events of one tick. A move that came after a mouse button waits, so a click lands where it was made. */
    List<String> take() {
        int count = 0;
        boolean clicked = releaseWaits;
        while (count < events.size() && !(clicked && events.get(count).startsWith("mouse "))) {
            clicked |= events.get(count++).contains(" Mouse");
        }
        List<String> taken = List.copyOf(events.subList(0, count));
        events.subList(0, count).clear();
        // A press takes a tick of its own, so the game hears the release that came with it in the next.
        releaseWaits = MOUSE.stream().anyMatch(name -> taken.contains("down " + name) && taken.contains("up " + name));
        return taken;
    }
}
