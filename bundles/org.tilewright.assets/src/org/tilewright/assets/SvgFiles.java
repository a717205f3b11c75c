package org.tilewright.assets;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Draws an SVG file at the size that it states. Nothing that it refers to outside itself is read. */
final class SvgFiles {
    /** The library logs a stack trace for each file that it refuses. A logger keeps its level only while it is held. */
    private static final Logger LIBRARY_LOG = Logger.getLogger("com.github.weisj.jsvg");

    static {
        LIBRARY_LOG.setLevel(Level.OFF);
    }

    private SvgFiles() {}

    static BufferedImage draw(byte[] bytes) throws IOException {
        LoaderContext context = LoaderContext.builder()
                .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
                .build();
        SVGDocument drawing = new SVGLoader().load(new ByteArrayInputStream(bytes), null, context);
        if (drawing == null) {
            throw new IOException("it is not an SVG drawing, or is damaged");
        }
        int width = Math.max(1, Math.round(drawing.size().width));
        int height = Math.max(1, Math.round(drawing.size().height));
        ImageFiles.checkSize(width, height);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        try {
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            drawing.renderWithPlatform(NullPlatformSupport.INSTANCE, graphics, new ViewBox(width, height));
        } finally {
            graphics.dispose();
        }
        return image;
    }
}
