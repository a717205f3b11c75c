package org.tilewright.format.ldtk;

import java.util.Arrays;
import org.joml.Vector2d;
import org.tilewright.assets.ImageFiles;
import org.tilewright.assets.Pixels;
import org.tilewright.format.ImportedNodes;
import org.tilewright.format.Json;
import org.tilewright.format.Origin;
import org.tilewright.format.Resolver;
import org.tilewright.model.Node;
import org.tilewright.model.values.ProblemException;

/** A level's background image, as an image layer behind the others. */
record Background(LdtkProject project, Json level) {
    private static final long MAX_PIXELS = 1L << 25;

    /** An image that is cropped, scaled or repeated is drawn afresh at the level's size, as LDtk exports it. */
    void addTo(ImportedNodes nodes) throws ProblemException {
        Resolver resolver = project.resolver();
        Resolver.Image image = resolver.image(
                resolver.locate(project.file(), level.get("bgRelPath").text()));
        Node node = nodes.add(nodes.root(), "background", "Background image");
        nodes.stack(node);
        Json place = level.get("__bgPos");
        Vector2d corner = pair(place.get("topLeftPx"), 0, 0);
        Vector2d scale = pair(place.get("scale"), 0, 1);
        Vector2d crop = pair(place.get("cropRect"), 0, 0);
        Vector2d whole = new Vector2d(image.width(), image.height());
        Vector2d size = place.isNull()
                ? whole
                : pair(place.get("cropRect"), 2, 0).mul(scale).round();
        boolean repeats = level.get("bgPos").text("").equals("Repeat");
        if (repeats) {
            size = new Vector2d(LdtkProject.pixels(level.get("pxWid")), LdtkProject.pixels(level.get("pxHei")));
            crop.set(whole)
                    .sub(size)
                    .mul(
                            level.get("bgPivotX").number(0, 1, 0),
                            level.get("bgPivotY").number(0, 1, 0));
            corner.zero();
        }
        if (size.x * size.y > MAX_PIXELS || Math.max(size.x, size.y) > ImageFiles.MAX_SIDE) {
            project.omit(level, "the cropping of backgrounds over " + MAX_PIXELS + " pixels");
            corner.sub(crop.mul(scale));
            node.setScaleX(scale.x);
            node.setScaleY(scale.y);
        } else if (image.width() > 0 && Math.min(size.x, size.y) >= 1 && !(size.equals(whole) && scale.equals(1, 1))) {
            image = resolver.image(
                    new Origin(project.file(), "background " + nodes.root().getId()),
                    nodes.root().getName() + " background",
                    sample(image.pixels(), crop, scale, (int) size.x, (int) size.y, repeats));
            repeats = false;
        }
        nodes.move(node, corner.x, corner.y);
        ImportedNodes.showImage(node, image.path(), repeats, repeats);
    }

    private static Vector2d pair(Json numbers, int from, double fallback) throws ProblemException {
        return new Vector2d(
                numbers.item(from).number(-1e6, 1e6, fallback),
                numbers.item(from + 1).number(-1e6, 1e6, fallback));
    }

    private static Pixels sample(Pixels image, Vector2d from, Vector2d scale, int width, int height, boolean repeats) {
        int[] argb = new int[width * height];
        Arrays.setAll(argb, i -> {
            int x = (int) Math.floor(from.x + (i % width + 0.5) / scale.x);
            int y = (int) Math.floor(from.y + (i / width + 0.5) / scale.y);
            return repeats
                    ? image.at(Math.floorMod(x, image.width()), Math.floorMod(y, image.height()))
                    : image.at(Math.min(x, image.width() - 1), Math.min(y, image.height() - 1));
        });
        return new Pixels(width, height, argb);
    }
}
