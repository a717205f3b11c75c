package org.tilewright.editing;

import java.util.List;
import java.util.stream.Stream;
import org.tilewright.editing.paint.FrameTool;
import org.tilewright.editing.paint.LineTool;
import org.tilewright.editing.paint.RectangleTool;
import org.tilewright.editing.paint.TileTool;

/** Our contributed tools, made without the extension registry. */
public final class Figure {
    public static final TileTool RECTANGLE = TileTool.of("rectangle", "Rectangle", "ours", RectangleTool::new);
    public static final TileTool FRAME = TileTool.of("frame", "Frame", "ours", FrameTool::new);
    public static final TileTool LINE = TileTool.of("line", "Line", "ours", LineTool::new);

    private Figure() {}

    public static List<TileTool> allTools() {
        return Stream.concat(TileTool.BUILT_IN.stream(), Stream.of(RECTANGLE, FRAME, LINE))
                .toList();
    }
}
