package org.tilewright.format.ldtk;

import java.util.Arrays;
import org.tilewright.assets.ImageFiles;
import org.tilewright.assets.Pixels;
import org.tilewright.format.ImportedNodes;
import org.tilewright.format.Json;
import org.tilewright.format.Origin;
import org.tilewright.format.Resolver;
import org.tilewright.model.Node;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.values.ProblemException;

/** A level's background image, as an image layer behind the others. */
record Background(LdtkProject project, Json level) {
    private static final long MAX_PIXELS = 1L << 26;

    void addTo(ImportedNodes nodes) throws ProblemException {
        Resolver resolver = project.resolver();
        Resolver.Image image = resolver.image(resolver.locate(project.file(), level.get("bgRelPath").text()));
        Node node = nodes.add(nodes.root(), "background", "Background image");
        nodes.stack(node);
        Json place = level.get("__bgPos");
        if (image.width() > 0 && level.get("bgPos").text("").equals("Repeat")) {
            image = made(nodes, repeated(image.pixels()));
        } else if (!place.isNull()) {
            node.setScaleX(place.get("scale").item(0).number(0, 1e6, 1));
            node.setScaleY(place.get("scale").item(1).number(0, 1e6, 1));
            CellRect whole = new CellRect(0, 0, image.width(), image.height());
            Json crop = place.get("cropRect");
            double left = LdtkProject.pixels(crop.item(0));
            double top = LdtkProject.pixels(crop.item(1));
            // The crop may cut through pixels, and those are kept whole.
            CellRect kept = CellRect.spanning(CellPoint.floor(left + 1e-6, top + 1e-6),
                    CellPoint.floor(left + LdtkProject.pixels(crop.item(2)) - 1e-6, top + LdtkProject.pixels(crop.item(3)) - 1e-6)).intersection(whole);
            if (!kept.isEmpty() && !kept.equals(whole)) {
                image = made(nodes, image.pixels().crop(kept.x(), kept.y(), kept.width(), kept.height()));
            }
            nodes.move(node, LdtkProject.pixels(place.get("topLeftPx").item(0)) + (kept.x() - left) * node.getScaleX(),
                    LdtkProject.pixels(place.get("topLeftPx").item(1)) + (kept.y() - top) * node.getScaleY());
        }
        ImportedNodes.showImage(node, image.path(), false, false);
    }

    private Resolver.Image made(ImportedNodes nodes, Pixels pixels) {
        return project.resolver().image(new Origin(project.file(), "background " + nodes.root().getId()), nodes.root().getName() + " background", pixels);
    }

    /** Repeats stop at the level's edge, which a repeating image's do not. */
    private Pixels repeated(Pixels image) throws ProblemException {
        int width = level.get("pxWid").whole(1, ImageFiles.MAX_SIDE);
        int height = level.get("pxHei").whole(1, (int) Math.min(ImageFiles.MAX_SIDE, MAX_PIXELS / width));
        int left = (int) Math.round((width - image.width()) * level.get("bgPivotX").number(0, 1, 0));
        int top = (int) Math.round((height - image.height()) * level.get("bgPivotY").number(0, 1, 0));
        int[] argb = new int[width * height];
        Arrays.setAll(argb, i -> image.at(Math.floorMod(i % width - left, image.width()), Math.floorMod(i / width - top, image.height())));
        return new Pixels(width, height, argb);
    }
}
