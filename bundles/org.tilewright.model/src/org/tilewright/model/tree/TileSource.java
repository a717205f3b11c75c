package org.tilewright.model.tree;

import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Rgba;

/** Where a tile's art is: a rectangle of an image, in pixels, and the colour in it that stands for nothing. */
public record TileSource(
        AssetPath image,
        int x,
        int y,
        int width,
        int height,
        @Nullable Rgba transparent) {}
