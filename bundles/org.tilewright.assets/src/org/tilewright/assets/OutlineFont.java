package org.tilewright.assets;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.font.LineMetrics;
import java.awt.font.TextAttribute;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;

/** A TrueType or OpenType font. */
record OutlineFont(Font font) implements Typeface {
    /** The system's font of a family, or else its plain sans-serif. */
    static Typeface installed(String family) {
        String name = switch (family.toLowerCase(Locale.ROOT)) {
            case "" -> Font.SANS_SERIF;
            case "monospace" -> Font.MONOSPACED;
            default -> family;
        };
        return new OutlineFont(new Font(name, Font.PLAIN, 1));
    }

    static Typeface read(Path file) throws ProblemException {
        byte[] bytes = XmlReader.bytesOf(file);
        try {
            return new OutlineFont(Font.createFont(Font.TRUETYPE_FONT, new ByteArrayInputStream(bytes)));
        } catch (FontFormatException | IOException e) {
            throw new ProblemException(file, 0, "this is not a TrueType or OpenType font");
        }
    }

    private Font styled(TextStyle style) {
        Font sized = font.deriveFont((style.bold() ? Font.BOLD : 0) | (style.italic() ? Font.ITALIC : 0), style.size());
        return style.underline() || style.strikeout()
                ? sized.deriveFont(Map.of(
                        TextAttribute.UNDERLINE,
                        style.underline() ? TextAttribute.UNDERLINE_ON : -1,
                        TextAttribute.STRIKETHROUGH,
                        style.strikeout()))
                : sized;
    }

    @Override
    public int width(String text, TextStyle style) {
        double width = styled(style)
                .getStringBounds(text, new FontRenderContext(null, style.smooth(), false))
                .getWidth();
        // The last letter leans out of its room.
        return Math.clamp((long) Math.ceil(width) + (style.italic() ? style.size() / 8 : 0), 1, MAX_SIDE);
    }

    @Override
    public Pixels line(String text, TextStyle style) {
        Font sized = styled(style);
        FontRenderContext context = new FontRenderContext(null, style.smooth(), false);
        LineMetrics metrics = sized.getLineMetrics(text, context);
        int width = width(text, style);
        int height = Math.clamp((long) Math.ceil(metrics.getHeight()), 1, MAX_SIDE);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, context.getAntiAliasingHint());
        graphics.setFont(sized);
        graphics.setColor(Color.WHITE);
        graphics.drawString(text, 0, Math.round(metrics.getAscent()));
        graphics.dispose();
        return new Pixels(width, height, ((DataBufferInt) image.getRaster().getDataBuffer()).getData());
    }
}
