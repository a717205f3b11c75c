package org.tilewright.player;

import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.glfw.GLFW;
import org.tilewright.render.OpenGlException;
import org.tilewright.render.Overlay;
import org.tilewright.runtime.Game;
import org.tilewright.runtime.InputLog;
import org.tilewright.runtime.Presentation;

/** Plays a game in a window, at a fixed step however often it is drawn. The thread that makes it owns it. */
public final class GameLoop implements AutoCloseable {
    /** After a stall, the game drops time rather than race to catch up by more ticks than this. */
    private static final int MOST_BEHIND = 8;

    /** Frames are a little closer than the screen's, so that waiting for the screen sets the pace where it works. */
    private static final double PACE = 0.9;

    private final Game game;
    private final InputLog log;
    private final boolean listening;
    private final Consumer<Boolean> hush;
    private final GameWindow window;
    private final GamePicture picture;
    private final Presentation presentation;
    private final Controls controls = new Controls();
    private Runnable eachFrame = () -> {};
    private Consumer<Overlay> overlay = guides -> {};
    private Consumer<Runnable> runner = Runnable::run;
    private boolean paused;
    private boolean stopped;
    private boolean heldUp;
    private int steps;

    /** When the last frame began, in GLFW's seconds. */
    private double last;

    /**
     * Opens the window.
     *
     * @param log all that the game hears
     * @param listening whether what the player does is added to that
     * @param hush is told whether sounds should be held
     */
    GameLoop(Game game, InputLog log, boolean listening, Consumer<Boolean> hush) throws OpenGlException {
        this.game = game;
        this.log = log;
        this.listening = listening;
        this.hush = hush;
        window = new GameWindow(game.settings(), game.assets());
        picture = new GamePicture(game);
        presentation = new Presentation(game);
        controls.listenTo(window);
    }

    /** Sets what runs at the start of each frame, between ticks, also while paused. It may change the game. */
    public void eachFrame(Runnable hook) {
        eachFrame = hook;
    }

    /** Sets what runs each tick, and returns when that is done. */
    public void runLuaWith(Consumer<Runnable> value) {
        runner = value;
    }

    /** Sets what draws outlines over each frame. Its viewport is the camera's view of the world. */
    public void overlay(Consumer<Overlay> painter) {
        overlay = painter;
    }

    /** While paused no tick runs and sounds are held, but frames are drawn, so edits show. */
    public void setPaused(boolean value) {
        paused = value;
    }

    public boolean isPaused() {
        return paused;
    }

    /** Pauses, and runs one tick with the next frame. */
    public void step() {
        paused = true;
        steps++;
    }

    /** Brings the window to the front. */
    public void raise() {
        GLFW.glfwFocusWindow(window.handle());
    }

    /** Ends the loop after this tick. */
    public void stop() {
        stopped = true;
    }

    /**
     * Waits for about a frame, while the window answers and shows its last picture. Call it over and over while a
     * script is stopped inside a tick.
     *
     * @return false once the loop is to end, as when the window has been closed
     */
    public boolean idle() {
        heldUp = true;
        hush.accept(true);
        show();
        return !stopped && !window.isClosing();
    }

    /** Plays until the window is closed, the game quits, or it has run some ticks in all. */
    void run(long ticks) {
        double due = 1;
        last = GLFW.glfwGetTime();
        while (goesOn(ticks)) {
            eachFrame.run();
            hush.accept(paused);
            for (int left = paused ? steps : (int) due; left > 0 && goesOn(ticks) && !heldUp; left--) {
                steps = Math.max(0, steps - 1);
                due--;
                tick();
            }
            due = paused || heldUp ? 1 : due;
            heldUp = false;
            if (paused || presentation.hasBegun()) {
                picture.draw(presentation.frame(Math.min(1, due)), overlay);
            }
            due = Math.min(MOST_BEHIND, due + show() * Game.RATE);
        }
    }

    private boolean goesOn(long ticks) {
        return !stopped && !window.isClosing() && !game.isOver() && game.ticks() < ticks;
    }

    private void tick() {
        List<String> events = controls.take();
        if (listening) {
            events.forEach(event -> log.add(game.ticks() + " " + event));
        }
        presentation.remember();
        runner.accept(() -> log.tick(game));
    }

    /** Shows the picture, and hears the player until the next frame is due. Gives the seconds that this frame took. */
    private double show() {
        window.show(picture.picture());
        double next = last + PACE / window.refreshRate();
        GLFW.glfwPollEvents();
        for (double left = next - GLFW.glfwGetTime(); left > 0; left = next - GLFW.glfwGetTime()) {
            GLFW.glfwWaitEventsTimeout(left);
        }
        controls.pollGamepads();
        double began = last;
        last = GLFW.glfwGetTime();
        return last - began;
    }

    @Override
    public void close() {
        picture.close();
        window.close();
    }
}
