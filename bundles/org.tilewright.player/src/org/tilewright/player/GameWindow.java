package org.tilewright.player;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWImage;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL30;
import org.lwjgl.system.MemoryUtil;
import org.tilewright.assets.Assets;
import org.tilewright.assets.Pixels;
import org.tilewright.model.Project;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.render.Offscreen;
import org.tilewright.render.OpenGlException;
import org.tilewright.runtime.Game;

/** The window that shows a game's picture, as large as fits. Its context is current on the thread that opened it. */
final class GameWindow implements AutoCloseable {
    /** The most of the screen that a new window takes, each way. */
    private static final double MOST_OF_SCREEN = 0.85;

    private static final List<Integer> ICON_SIDES = List.of(16, 32, 48, 128);

    private final HiddenWindow context;
    private final long handle;
    private final Project settings;

    /** Where it was before it filled the screen. */
    private Optional<CellRect> windowed = Optional.empty();

    GameWindow(Project settings, Assets assets) throws OpenGlException {
        this.settings = settings;
        context = HiddenWindow.open();
        handle = context.handle();
        GLFW.glfwSetWindowTitle(handle, titleOf(settings, assets));
        Optional.ofNullable(settings.getIcon()).flatMap(assets::image).ifPresent(this::setIcon);
        CellRect screen = screen().map(mode -> new CellRect(0, 0, mode.width(), mode.height()))
                .orElse(new CellRect(0, 0, settings.getWidth(), settings.getHeight()));
        CellRect place = fit(settings, screen.width(), screen.height(), MOST_OF_SCREEN);
        int[] left = {0};
        int[] top = {0};
        screen().ifPresent(mode -> GLFW.glfwGetMonitorPos(GLFW.glfwGetPrimaryMonitor(), left, top));
        GLFW.glfwSetWindowSize(handle, place.width(), place.height());
        GLFW.glfwSetWindowPos(handle, left[0] + place.x(), top[0] + place.y());
        GLFW.glfwShowWindow(handle);
        if (settings.isFullscreen()) {
            toggleFullscreen();
        }
        GLFW.glfwSwapInterval(1);
    }

    private static String titleOf(Project settings, Assets assets) {
        return Stream.of(settings.getTitle(), settings.getName())
                .filter(text -> !text.isBlank())
                .findFirst()
                .orElse(String.valueOf(
                        assets.files().folder().toAbsolutePath().normalize().getFileName()));
    }

    /** The area in the middle of some room that the picture takes, using at most a share of the room each way. */
    static CellRect fit(Project settings, int width, int height, double share) {
        double most = Math.min((double) width / settings.getWidth(), (double) height / settings.getHeight());
        double wanted = Math.max(most * share, Math.min(1, most));
        double scale = settings.isIntegerScale() && wanted >= 1 ? Math.floor(wanted) : wanted;
        int across = Math.max(1, (int) Math.round(settings.getWidth() * scale));
        int down = Math.max(1, (int) Math.round(settings.getHeight() * scale));
        return new CellRect((width - across) / 2, (height - down) / 2, across, down);
    }

    private static Optional<GLFWVidMode> screen() {
        long monitor = GLFW.glfwGetPrimaryMonitor();
        return monitor == 0 ? Optional.empty() : Optional.ofNullable(GLFW.glfwGetVideoMode(monitor));
    }

    private void setIcon(Pixels art) {
        int side = Math.max(art.width(), art.height());
        Pixels square =
                Pixels.of(side, side, (x, y) -> art.at(x - (side - art.width()) / 2, y - (side - art.height()) / 2));
        List<ByteBuffer> buffers = new ArrayList<>();
        try (GLFWImage.Buffer images = GLFWImage.malloc(ICON_SIDES.size())) {
            for (int size : ICON_SIDES) {
                Pixels sized = size < side
                        ? square.resized(size, size)
                        : Pixels.of(size, size, (x, y) -> square.at(x * side / size, y * side / size));
                ByteBuffer rgba = MemoryUtil.memAlloc(4 * size * size);
                IntStream.of(sized.argb())
                        .forEach(pixel -> rgba.order(ByteOrder.BIG_ENDIAN)
                                .putInt(Integer.rotateLeft(Pixels.unpremultiply(pixel), 8)));
                images.get(buffers.size()).set(size, size, rgba.flip());
                buffers.add(rgba);
            }
            GLFW.glfwSetWindowIcon(handle, images);
        } finally {
            buffers.forEach(MemoryUtil::memFree);
        }
    }

    long handle() {
        return handle;
    }

    void toggleFullscreen() {
        Optional<CellRect> back = windowed;
        windowed = Optional.empty();
        back.ifPresentOrElse(
                place -> GLFW.glfwSetWindowMonitor(
                        handle, 0, place.x(), place.y(), place.width(), place.height(), GLFW.GLFW_DONT_CARE),
                () -> screen().ifPresent(mode -> {
                    int[] x = {0};
                    int[] y = {0};
                    GLFW.glfwGetWindowPos(handle, x, y);
                    windowed = Optional.of(size(false).moved(x[0], y[0]));
                    GLFW.glfwSetWindowMonitor(
                            handle,
                            GLFW.glfwGetPrimaryMonitor(),
                            0,
                            0,
                            mode.width(),
                            mode.height(),
                            GLFW.GLFW_DONT_CARE);
                }));
    }

    /** @param inPixels whether to measure the framebuffer, which is denser than the window on some screens */
    private CellRect size(boolean inPixels) {
        int[] width = {0};
        int[] height = {0};
        if (inPixels) {
            GLFW.glfwGetFramebufferSize(handle, width, height);
        } else {
            GLFW.glfwGetWindowSize(handle, width, height);
        }
        return new CellRect(0, 0, Math.max(1, width[0]), Math.max(1, height[0]));
    }

    /** The pixel of the picture under a point of the window. */
    CellPoint pixelAt(double x, double y) {
        CellRect room = size(true);
        double density = (double) room.width() / size(false).width();
        CellRect area = fit(settings, room.width(), room.height(), 1);
        return new CellPoint((int) Math.floor((x * density - area.x()) * settings.getWidth() / area.width()), (int)
                Math.floor((y * density - area.y()) * settings.getHeight() / area.height()));
    }

    void show(Offscreen picture) {
        CellRect room = size(true);
        CellRect area = fit(settings, room.width(), room.height(), 1);
        GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, 0);
        if (!area.equals(room)) {
            GL11.glClearColor(0, 0, 0, 1);
            GL11.glClear(GL11.GL_COLOR_BUFFER_BIT);
        }
        picture.copyTo(0, new CellRect(area.x(), room.height() - area.bottom(), area.width(), area.height()));
        GLFW.glfwSwapBuffers(handle);
    }

    /** Of the screen, in frames a second. */
    int refreshRate() {
        return Math.max(Game.RATE, screen().map(GLFWVidMode::refreshRate).orElse(0));
    }

    boolean isClosing() {
        return GLFW.glfwWindowShouldClose(handle);
    }

    @Override
    public void close() {
        Callbacks.glfwFreeCallbacks(handle);
        context.close();
    }
}
