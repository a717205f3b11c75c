package org.tilewright.format.tiled;

import java.util.HexFormat;
import java.util.Optional;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.values.Rgba;
import org.tilewright.model.xml.XmlElement;

/** Tiled's ways of writing colours, flags and ids. */
public final class Attributes {
    /** In pixels, from the map's origin. */
    static final double FARTHEST = 1e8;

    private Attributes() {}

    static Optional<Rgba> color(XmlElement element, String key) throws ProblemException {
        return element.attribute(key, "").isEmpty()
                ? Optional.empty()
                : Optional.of(element.parsed(key, Attributes::parseColor));
    }

    /** Tiled puts alpha first, and leaves the # off some colours. */
    static Rgba parseColor(String text) {
        if (!text.matches("#?(\\p{XDigit}{2})?\\p{XDigit}{6}")) {
            throw new IllegalArgumentException("expected a colour as #rrggbb or #aarrggbb");
        }
        String digits = "ff" + text.replace("#", "");
        return Rgba.ofArgb(HexFormat.fromHexDigits(digits, digits.length() - 8, digits.length()));
    }

    public static String format(Rgba color) {
        return "#" + HexFormat.of().toHexDigits(color.argb()).substring(color.alpha() == 255 ? 2 : 0);
    }

    static boolean flag(XmlElement element, String key, boolean fallback) throws ProblemException {
        return element.whole(key, 0, 1, fallback ? 1 : 0) == 1;
    }

    static double pixels(XmlElement element, String key) throws ProblemException {
        return element.number(key, -FARTHEST, FARTHEST, 0);
    }

    /** A tile id with its flips, which fill all 32 bits. */
    static int gid(XmlElement element) throws ProblemException {
        double id = element.number("gid", 0, 0xFFFFFFFFL, 0);
        if (id != Math.rint(id)) {
            throw element.problem("a tile's gid must be a whole number");
        }
        return (int) (long) id;
    }
}
