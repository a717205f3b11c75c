package org.tilewright.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.runtime.InputLog;

/** From GLFW's keys and pads to the events of a recording. */
class ControlsTest {
    private final Controls controls = new Controls();

    @Test
    void aPressBetweenTwoTicksIsKeptAndTwinKeysCountAsOne() {
        for (int key :
                new int[] {GLFW.GLFW_KEY_LEFT_SHIFT, GLFW.GLFW_KEY_RIGHT_SHIFT, GLFW.GLFW_KEY_W, GLFW.GLFW_KEY_UNKNOWN
                }) {
            controls.key(key, true);
        }
        controls.key(GLFW.GLFW_KEY_W, false);
        controls.key(GLFW.GLFW_KEY_LEFT_SHIFT, false);
        assertThat(controls.take()).containsExactly("down Shift", "down W", "up W");
        controls.key(GLFW.GLFW_KEY_RIGHT_SHIFT, false);
        assertThat(controls.take()).containsExactly("up Shift");
    }

    @Test
    void aClickLandsWhereItWasMadeHoweverSoonThePointerLeaves() {
        controls.move(new CellPoint(1, 1));
        controls.move(new CellPoint(2, 2));
        controls.button(0, true);
        controls.button(0, false);
        controls.move(new CellPoint(9, 9));
        assertThat(controls.take()).containsExactly("mouse 2 2", "down MouseLeft", "up MouseLeft");
        assertThat(controls.take()).as("the tick that hears the release").isEmpty();
        assertThat(controls.take()).containsExactly("mouse 9 9");
    }

    @Test
    void aPadTellsOnlyOfChangesAndLetsGoWhenUnplugged() {
        List<String> events = new ArrayList<>();
        Gamepads pads = new Gamepads(events::add);
        GLFWGamepadState pad = GLFWGamepadState.create()
                .buttons(GLFW.GLFW_GAMEPAD_BUTTON_DPAD_LEFT, (byte) GLFW.GLFW_PRESS)
                .axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y, -0.75f)
                .axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_X, 0.05f)
                .axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, -1)
                .axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, 1);
        pads.update(List.of(pad));
        pads.update(List.of(pad));
        pads.update(List.of());

        assertThat(events)
                .containsExactly(
                        "down PadLeft",
                        "axis LeftStickUp 0.75",
                        "axis PadRT 1.0",
                        "up PadLeft",
                        "axis LeftStickUp 0.0",
                        "axis PadRT 0.0");
        events.forEach(event -> new InputLog().add("0 " + event));
    }
}
