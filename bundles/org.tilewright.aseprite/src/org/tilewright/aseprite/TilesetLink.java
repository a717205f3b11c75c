package org.tilewright.aseprite;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Where a tileset's tiles are, when they are kept in another file.
 *
 * @param path as Aseprite stored it: from the linking file's folder or from a root, with either slash
 * @param id the tileset's in that file
 */
public record TilesetLink(String path, int id) {
    /** The last part of the path. */
    public String fileName() {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    /** A tileset with the art that it has in the other file, and the user data from there that it lacks itself. */
    Optional<Aseprite.Tiles> fill(Aseprite.Tiles own, Aseprite home) {
        return home.tilesets().stream()
                .filter(tiles -> tiles.id() == id
                        && tiles.tileWidth() == own.tileWidth()
                        && tiles.tileHeight() == own.tileHeight()
                        && tiles.strip().height() > 0)
                .findFirst()
                .map(tiles -> {
                    Map<Integer, UserData> tileData = new TreeMap<>(tiles.tileData());
                    tileData.putAll(own.tileData());
                    return new Aseprite.Tiles(
                            own.id(),
                            own.name(),
                            own.tileWidth(),
                            own.tileHeight(),
                            tiles.count(),
                            inTrueColor(tiles.strip(), home),
                            own.data().equals(UserData.NONE) ? tiles.data() : own.data(),
                            tileData);
                });
    }

    /** The other file's palette means nothing in this one. */
    private static Aseprite.Bitmap inTrueColor(Aseprite.Bitmap strip, Aseprite home) {
        int[] argb = home.argb(strip, 0, false);
        ByteBuffer rgba = ByteBuffer.allocate(argb.length * Integer.BYTES);
        Arrays.stream(argb).forEach(pixel -> rgba.putInt(Integer.rotateLeft(pixel, Byte.SIZE)));
        return new Aseprite.Bitmap(strip.width(), strip.height(), new PixelFormat(Integer.BYTES, 0), rgba.array());
    }
}
