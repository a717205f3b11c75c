package org.tilewright.player;

import java.util.function.Consumer;
import org.tilewright.assets.Pixels;
import org.tilewright.model.grid.Box;
import org.tilewright.model.values.Rgba;
import org.tilewright.render.DrawOptions;
import org.tilewright.render.Offscreen;
import org.tilewright.render.OpenGlException;
import org.tilewright.render.Overlay;
import org.tilewright.render.SceneRenderer;
import org.tilewright.runtime.Game;
import org.tilewright.runtime.Presentation;

/** A game's picture, at the size that its project sets. It needs a current context for every call. */
public final class GamePicture implements AutoCloseable {
    private final SceneRenderer renderer;
    private final Offscreen picture;

    GamePicture(Game game) {
        renderer = new SceneRenderer(game.assets());
        picture = new Offscreen(game.settings().getWidth(), game.settings().getHeight());
        renderer.begin(picture.showing(new Box(0, 0, 1, 1)), Rgba.ofArgb(0xFF000000));
    }

    /** The game as it now is. The thread that calls this must have no other context. */
    @SuppressWarnings("try")
    public static Pixels screenshot(Game game) throws OpenGlException {
        try (HiddenWindow window = HiddenWindow.open();
                GamePicture own = new GamePicture(game)) {
            own.draw(new Presentation(game).frame(1), overlay -> {});
            return own.picture.read();
        }
    }

    void draw(Presentation.Frame frame, Consumer<Overlay> guides) {
        guides.accept(renderer.drawGame(
                frame.scene(),
                frame.view(),
                picture,
                DrawOptions.PLAIN.at(frame.time()).posed(frame.pose())));
        renderer.end();
    }

    Offscreen picture() {
        return picture;
    }

    @Override
    public void close() {
        picture.close();
        renderer.close();
    }
}
