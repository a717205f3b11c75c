package org.tilewright.render;

import java.util.List;
import org.joml.Vector2d;
import org.tilewright.assets.NodeShapes;
import org.tilewright.model.Light;
import org.tilewright.model.ScreenLayer;
import org.tilewright.model.values.Rgba;

/** What only the editor shows of lights and screen layers, which have no art to find them by. */
final class Guides {
    private static final Rgba SCREEN = Rgba.ofArgb(0xFF62B6F0);
    private static final Rgba LIGHT = Rgba.ofArgb(0xFFF5D76E);
    private static final int RAYS = 8;

    private Guides() {}

    static void draw(Pass pass, List<Drawable> all, Overlay overlay) {
        for (Drawable drawable : all) {
            if (drawable.component() instanceof ScreenLayer) {
                Projection view = pass.viewOf(drawable);
                overlay.outline(
                        NodeShapes.screen(drawable.placed().node(), pass.shop().assets).corners().stream()
                                .map(view::toPixel)
                                .toList(),
                        SCREEN,
                        1);
            } else if (drawable.component() instanceof Light) {
                Vector2d middle = pass.viewOf(drawable).toPixel(new Vector2d());
                for (int i = 0; i < RAYS; i++) {
                    Vector2d way = new Vector2d(Math.cos(2 * Math.PI * i / RAYS), Math.sin(2 * Math.PI * i / RAYS));
                    overlay.line(middle.fma(3, way, new Vector2d()), middle.fma(9, way, new Vector2d()), LIGHT, 2);
                }
            }
        }
    }
}
