package example.toolkit;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.tilewright.model.Component;
import org.tilewright.model.components.Fields;
import org.tilewright.model.grid.Box;
import org.tilewright.render.ComponentPainter;
import org.tilewright.render.Easel;

/** Draws a Beacon in its color. */
public final class BeaconPainter implements ComponentPainter {
    @Override
    public void paint(Component beacon, Easel easel) {
        Fields fields = new Fields(beacon);
        int corners = fields.text("shape").equals("diamond") ? 4 : 48;
        List<Vector2d> outline = IntStream.range(0, corners)
                .mapToDouble(corner -> 2 * Math.PI * corner / corners)
                .mapToObj(angle -> new Vector2d(Math.cos(angle), Math.sin(angle)).mul(fields.number("radius")))
                .toList();
        easel.fill(outline, fields.color("color"));
    }

    @Override
    public Box bounds(Component beacon) {
        return new Box(0, 0, 0, 0).grown(new Fields(beacon).number("radius"));
    }
}
