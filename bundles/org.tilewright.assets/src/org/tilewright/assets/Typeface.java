package org.tilewright.assets;

import java.util.ArrayList;
import java.util.List;
import org.tilewright.model.Alignment;
import org.tilewright.model.values.AssetPath;

/** Turns text into pixels. */
interface Typeface {
    /** Text is cut off beyond this many pixels each way. */
    int MAX_SIDE = 4096;

    /** One line, white or in the font's own colours. It is at least a pixel wide. */
    Pixels line(String text, int size, boolean smooth);

    default boolean uses(AssetPath image) {
        return false;
    }

    default Pixels paragraph(String text, int size, Alignment align, boolean smooth) {
        List<Pixels> lines = new ArrayList<>();
        int height = 0;
        for (String each : text.split("\\R", -1)) {
            if (height < MAX_SIDE) {
                lines.add(line(each, size, smooth));
                height += lines.getLast().height();
            }
        }
        int width = lines.stream().mapToInt(Pixels::width).max().orElse(1);
        int[] argb = new int[width * height];
        int top = 0;
        for (Pixels line : lines) {
            int left = (width - line.width()) * align.getValue() / 2;
            for (int y = 0; y < line.height(); y++) {
                System.arraycopy(line.argb(), y * line.width(), argb, (top + y) * width + left, line.width());
            }
            top += line.height();
        }
        return new Pixels(width, height, argb);
    }
}
