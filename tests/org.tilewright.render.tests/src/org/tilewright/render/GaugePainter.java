package org.tilewright.render;

import org.joml.Vector2d;
import org.tilewright.assets.Pixels;
import org.tilewright.model.Component;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.Rgba;

/** A plugin's painter: green over blue, with a red line beside it that only the editor shows. */
public final class GaugePainter implements ComponentPainter {
    @Override
    public void paint(Component component, Easel easel) {
        if (Nodes.of(component).getName().equals("Faulty")) {
            throw new IllegalStateException("out of ink");
        }
        easel.image(new Pixels(1, 2, new int[] {0xFF00FF00, 0xFF0000FF}), new Box(0, -2, 1, 0));
        if (easel.isEditor()) {
            easel.line(new Vector2d(1.5, 0), new Vector2d(1.5, -2), Rgba.ofArgb(0xFFFF0000), 1);
        }
    }

    @Override
    public Box bounds(Component component) {
        return new Box(0, -2, 2, 0);
    }
}
