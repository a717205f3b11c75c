package org.tilewright.assets;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;

/** Finds the separate shapes in an image. */
public final class Islands {
    private Islands() {}

    /** The boxes around an image's separate shapes, in reading order. Shapes whose boxes overlap count as one. */
    public static List<CellRect> of(Pixels image) {
        BitSet seen = new BitSet();
        List<CellRect> boxes = new ArrayList<>();
        for (int i = 0; i < image.argb().length; i++) {
            if (image.argb()[i] != 0 && !seen.get(i)) {
                CellRect box = island(image, new CellPoint(i % image.width(), i / image.width()), seen);
                for (int other = boxes.size() - 1; other >= 0; other--) {
                    if (!box.intersection(boxes.get(other)).isEmpty()) {
                        box = box.union(boxes.remove(other));
                        other = boxes.size();
                    }
                }
                boxes.add(box);
            }
        }
        boxes.sort(Comparator.comparingInt(CellRect::y));
        List<CellRect> ordered = new ArrayList<>();
        while (ordered.size() < boxes.size()) {
            int lineEnd = boxes.get(ordered.size()).bottom();
            ordered.addAll(boxes.stream()
                    .skip(ordered.size())
                    .takeWhile(box -> box.y() < lineEnd)
                    .sorted(Comparator.comparingInt(CellRect::x))
                    .toList());
        }
        return ordered;
    }

    private static CellRect island(Pixels image, CellPoint start, BitSet seen) {
        CellRect box = CellRect.NONE;
        Deque<CellPoint> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            CellPoint at = open.remove();
            box = box.union(CellRect.spanning(at, at));
            for (int i = 0; i < 9; i++) {
                int x = at.x() + i % 3 - 1;
                int y = at.y() + i / 3 - 1;
                if (image.at(x, y) != 0 && !seen.get(y * image.width() + x)) {
                    seen.set(y * image.width() + x);
                    open.add(new CellPoint(x, y));
                }
            }
        }
        return box;
    }
}
