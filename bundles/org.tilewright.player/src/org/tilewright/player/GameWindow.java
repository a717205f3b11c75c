package org.tilewright.player;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL30;
import org.tilewright.assets.Pixels;
import org.tilewright.model.Project;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.Box;
import org.tilewright.model.values.Rgba;
import org.tilewright.render.DrawOptions;
import org.tilewright.render.Offscreen;
import org.tilewright.render.OpenGlException;
import org.tilewright.render.SceneRenderer;
import org.tilewright.render.Viewport;
import org.tilewright.runtime.Game;
import org.tilewright.runtime.Input;
import org.tilewright.runtime.InputLog;
import org.tilewright.runtime.Presentation;

/** Plays a game in a window, or draws one picture of it. The thread that calls it must have no other GL context. */
public final class GameWindow {
    /** After a stall, the game drops time rather than race to catch up by more ticks than this. */
    private static final int MOST_BEHIND = 8;

    private static final Map<Integer, String> NAMED = Map.ofEntries(
            Map.entry(GLFW.GLFW_KEY_LEFT, "Left"),
            Map.entry(GLFW.GLFW_KEY_RIGHT, "Right"),
            Map.entry(GLFW.GLFW_KEY_UP, "Up"),
            Map.entry(GLFW.GLFW_KEY_DOWN, "Down"),
            Map.entry(GLFW.GLFW_KEY_SPACE, "Space"),
            Map.entry(GLFW.GLFW_KEY_ENTER, "Enter"),
            Map.entry(GLFW.GLFW_KEY_ESCAPE, "Escape"),
            Map.entry(GLFW.GLFW_KEY_TAB, "Tab"),
            Map.entry(GLFW.GLFW_KEY_BACKSPACE, "Backspace"),
            Map.entry(GLFW.GLFW_KEY_LEFT_SHIFT, "Shift"),
            Map.entry(GLFW.GLFW_KEY_RIGHT_SHIFT, "Shift"),
            Map.entry(GLFW.GLFW_KEY_LEFT_CONTROL, "Ctrl"),
            Map.entry(GLFW.GLFW_KEY_RIGHT_CONTROL, "Ctrl"),
            Map.entry(GLFW.GLFW_KEY_LEFT_ALT, "Alt"),
            Map.entry(GLFW.GLFW_KEY_RIGHT_ALT, "Alt"));
    private static final List<String> BUTTONS = List.of("MouseLeft", "MouseRight", "MouseMiddle");

    private final Game game;
    private final Project settings;
    private final Presentation presentation;

    public GameWindow(Game game) {
        this.game = game;
        settings = game.settings();
        presentation = new Presentation(game);
    }

    /** The game as it now is, at the size that the project sets. */
    @SuppressWarnings("try")
    public Pixels screenshot() throws OpenGlException {
        try (HiddenWindow window = HiddenWindow.open();
                SceneRenderer renderer = new SceneRenderer(game.assets());
                Offscreen picture = new Offscreen(settings.getWidth(), settings.getHeight())) {
            draw(renderer, picture, 1);
            return picture.read();
        }
    }

    /**
     * Plays until the window is closed, the game quits or it has run some ticks.
     *
     * @param listening whether the keys and the mouse are added to the log, which is all that the game hears
     * @param eachFrame runs between frames
     */
    public void play(InputLog log, boolean listening, long ticks, Runnable eachFrame) throws OpenGlException {
        try (HiddenWindow window = HiddenWindow.open();
                SceneRenderer renderer = new SceneRenderer(game.assets());
                Offscreen picture = new Offscreen(settings.getWidth(), settings.getHeight())) {
            long handle = window.handle();
            show(handle);
            if (listening) {
                listen(handle, event -> log.add(game.ticks() + " " + event));
            }
            double due = 1;
            double last = GLFW.glfwGetTime();
            while (!GLFW.glfwWindowShouldClose(handle) && !game.isOver() && game.ticks() < ticks) {
                for (; due >= 1 && !game.isOver() && game.ticks() < ticks; due--) {
                    presentation.remember();
                    log.tick(game);
                }
                eachFrame.run();
                present(handle, draw(renderer, picture, Math.min(1, due)));
                // Without a display to wait for, this would spin.
                GLFW.glfwWaitEventsTimeout(Math.max(1e-4, last + 0.5 / Game.RATE - GLFW.glfwGetTime()));
                double now = GLFW.glfwGetTime();
                due = Math.min(MOST_BEHIND, due + (now - last) * Game.RATE);
                last = now;
            }
            Callbacks.glfwFreeCallbacks(handle);
        }
    }

    private void show(long handle) {
        GLFW.glfwSetWindowTitle(handle, settings.getTitle().isBlank() ? settings.getName() : settings.getTitle());
        long monitor = GLFW.glfwGetPrimaryMonitor();
        GLFWVidMode mode = monitor == 0 ? null : GLFW.glfwGetVideoMode(monitor);
        int scale = mode == null
                ? 1
                : Math.max(1, (int) (0.85
                        * Math.min(
                                (double) mode.width() / settings.getWidth(),
                                (double) mode.height() / settings.getHeight())));
        GLFW.glfwSetWindowSize(handle, settings.getWidth() * scale, settings.getHeight() * scale);
        GLFW.glfwShowWindow(handle);
        if (settings.isFullscreen() && mode != null) {
            GLFW.glfwSetWindowMonitor(handle, monitor, 0, 0, mode.width(), mode.height(), GLFW.GLFW_DONT_CARE);
        }
        GLFW.glfwSwapInterval(1);
    }

    private void listen(long handle, Consumer<String> events) {
        GLFW.glfwSetKeyCallback(handle, (window, key, code, action, modifiers) -> {
            String name = key >= GLFW.GLFW_KEY_F1 && key <= GLFW.GLFW_KEY_F12
                    ? "F" + (key - GLFW.GLFW_KEY_F1 + 1)
                    : NAMED.getOrDefault(key, key > 0 && key <= 'Z' ? Character.toString(key) : "");
            if (action != GLFW.GLFW_REPEAT && Input.KEYS.contains(name)) {
                events.accept((action == GLFW.GLFW_PRESS ? "down " : "up ") + name);
            }
        });
        GLFW.glfwSetMouseButtonCallback(handle, (window, button, action, modifiers) -> {
            if (button < BUTTONS.size()) {
                events.accept((action == GLFW.GLFW_PRESS ? "down " : "up ") + BUTTONS.get(button));
            }
        });
        GLFW.glfwSetCursorPosCallback(handle, (window, x, y) -> {
            int[] width = {0};
            int[] height = {0};
            GLFW.glfwGetWindowSize(handle, width, height);
            int[] pixels = {0};
            GLFW.glfwGetFramebufferSize(handle, pixels, null);
            double density = (double) pixels[0] / Math.max(1, width[0]);
            CellRect area = area(handle);
            events.accept("mouse " + (int) Math.floor((x * density - area.x()) * settings.getWidth() / area.width())
                    + " " + (int) Math.floor((y * density - area.y()) * settings.getHeight() / area.height()));
        });
    }

    /** Gives the framebuffer. */
    private int draw(SceneRenderer renderer, Offscreen picture, double share) {
        int framebuffer = picture.showing(new Box(0, 0, 1, 1)).framebuffer();
        presentation.show(share, (scene, camera, time) -> {
            Viewport viewport = new Viewport(framebuffer, settings.getWidth(), settings.getHeight(), camera);
            renderer.begin(
                    viewport,
                    Objects.requireNonNullElse(scene.getBackground(), Rgba.ofArgb(0))
                            .withAlpha(255));
            renderer.draw(scene.getRoot(), viewport, DrawOptions.PLAIN.at(time));
            renderer.end();
        });
        return framebuffer;
    }

    /** The pixels of the window that show the picture. */
    private CellRect area(long handle) {
        int[] width = {0};
        int[] height = {0};
        GLFW.glfwGetFramebufferSize(handle, width, height);
        double fit = Math.min((double) width[0] / settings.getWidth(), (double) height[0] / settings.getHeight());
        double scale = settings.isIntegerScale() && fit >= 1 ? Math.floor(fit) : fit;
        int across = Math.max(1, (int) (settings.getWidth() * scale));
        int down = Math.max(1, (int) (settings.getHeight() * scale));
        return new CellRect((width[0] - across) / 2, (height[0] - down) / 2, across, down);
    }

    private void present(long handle, int framebuffer) {
        CellRect area = area(handle);
        GL30.glBindFramebuffer(GL30.GL_DRAW_FRAMEBUFFER, 0);
        GL30.glBindFramebuffer(GL30.GL_READ_FRAMEBUFFER, framebuffer);
        GL11.glClearColor(0, 0, 0, 1);
        GL11.glClear(GL11.GL_COLOR_BUFFER_BIT);
        GL30.glBlitFramebuffer(
                0,
                0,
                settings.getWidth(),
                settings.getHeight(),
                area.x(),
                area.y(),
                area.right(),
                area.bottom(),
                GL11.GL_COLOR_BUFFER_BIT,
                GL11.GL_NEAREST);
        GLFW.glfwSwapBuffers(handle);
    }
}
