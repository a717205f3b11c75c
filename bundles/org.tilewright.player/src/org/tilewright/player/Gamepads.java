package org.tilewright.player;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;
import org.lwjgl.system.MemoryStack;
import org.tilewright.runtime.Input;

/** Turns the state of all gamepads, taken as one, into events as it changes. */
final class Gamepads {
    /** By GLFW's numbers. The Guide button belongs to the system. */
    private static final List<String> BUTTONS = List.of(
            "PadA",
            "PadB",
            "PadX",
            "PadY",
            "PadLB",
            "PadRB",
            "PadBack",
            "PadStart",
            "",
            "LeftStickPress",
            "RightStickPress",
            "PadUp",
            "PadRight",
            "PadDown",
            "PadLeft");

    /** Amounts go in hundredths. A stick at rest wanders by a few, which would fill a recording. */
    private static final int STEPS = 100;

    private static final int AT_REST = 15;

    private final Consumer<String> events;
    private final Map<String, Integer> amounts = new HashMap<>();

    Gamepads(Consumer<String> events) {
        this.events = events;
    }

    void poll() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            List<GLFWGamepadState> pads = new ArrayList<>();
            for (int id = GLFW.GLFW_JOYSTICK_1; id <= GLFW.GLFW_JOYSTICK_LAST; id++) {
                GLFWGamepadState state = GLFWGamepadState.malloc(stack);
                if (GLFW.glfwGetGamepadState(id, state)) {
                    pads.add(state);
                }
            }
            update(pads);
        }
    }

    /** A pad that is unplugged lets go of everything. */
    void update(List<GLFWGamepadState> pads) {
        for (int i = 0; i < BUTTONS.size(); i++) {
            int button = i;
            boolean down = pads.stream().anyMatch(pad -> pad.buttons(button) == GLFW.GLFW_PRESS);
            if (!BUTTONS.get(i).isEmpty() && changes(BUTTONS.get(i), down ? STEPS : 0)) {
                events.accept((down ? "down " : "up ") + BUTTONS.get(i));
            }
        }
        // Input.AXES has two ways for each axis of a stick, in GLFW's order, and then the triggers, which rest at -1.
        int ways = 2 * GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER;
        for (int i = 0; i < Input.AXES.size(); i++) {
            int way = i;
            double most = pads.stream()
                    .mapToDouble(pad -> way < ways
                            ? pad.axes(way / 2) * (way % 2 == 0 ? -1 : 1)
                            : (pad.axes(way - ways / 2) + 1) / 2)
                    .max()
                    .orElse(0);
            int amount = most * STEPS < AT_REST ? 0 : Math.min(STEPS, (int) Math.round(most * STEPS));
            if (changes(Input.AXES.get(i), amount)) {
                events.accept("axis " + Input.AXES.get(i) + " " + (double) amount / STEPS);
            }
        }
    }

    private boolean changes(String name, int amount) {
        return Objects.requireNonNullElse(amounts.put(name, amount), 0) != amount;
    }
}
