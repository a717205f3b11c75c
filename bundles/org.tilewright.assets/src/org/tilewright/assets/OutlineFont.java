package org.tilewright.assets;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.font.LineMetrics;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;

/** A TrueType or OpenType font. */
record OutlineFont(Font font) implements Typeface {
    static Typeface plain() {
        return new OutlineFont(new Font(Font.SANS_SERIF, Font.PLAIN, 1));
    }

    static Typeface read(Path file) throws ProblemException {
        byte[] bytes = XmlReader.bytesOf(file);
        try {
            return new OutlineFont(Font.createFont(Font.TRUETYPE_FONT, new ByteArrayInputStream(bytes)));
        } catch (FontFormatException | IOException e) {
            throw new ProblemException(file, 0, "this is not a TrueType or OpenType font");
        }
    }

    @Override
    public Pixels line(String text, int size, boolean smooth) {
        Font sized = font.deriveFont((float) size);
        FontRenderContext context = new FontRenderContext(null, smooth, false);
        LineMetrics metrics = sized.getLineMetrics(text, context);
        int width =
                Math.clamp((long) Math.ceil(sized.getStringBounds(text, context).getWidth()), 1, MAX_SIDE);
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
