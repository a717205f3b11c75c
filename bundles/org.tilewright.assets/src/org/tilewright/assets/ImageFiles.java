package org.tilewright.assets;

import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.tilewright.aseprite.Aseprite;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.values.Rgba;
import org.tilewright.model.xml.XmlReader;

/** Reads PNG, JPEG, GIF, BMP and SVG files, and the first frame of an Aseprite file. Any thread may call it. */
public final class ImageFiles {
    public static final int MAX_SIDE = 16384;
    private static final Set<String> EXTENSIONS = Set.of("png", "jpg", "jpeg", "gif", "bmp", "svg");
    private static final String DAMAGED = "it is damaged or cut short";
    private static final String PNG_METADATA = "javax_imageio_png_1.0";

    private ImageFiles() {}

    public static boolean isImage(String fileName) {
        return EXTENSIONS.contains(FileNames.extension(fileName)) || Aseprite.isNamed(fileName);
    }

    public static Pixels read(Path file) throws ProblemException {
        return decode(XmlReader.bytesOf(file), file);
    }

    /** Decodes bytes that came from a file, which is named in messages and not opened. */
    public static Pixels decode(byte[] bytes, Path file) throws ProblemException {
        if (Aseprite.isNamed(String.valueOf(file.getFileName()))) {
            return new AsepriteArt(Aseprite.decode(bytes, file)).frame(0);
        }
        return decodeDrawing(bytes, file).intoPixels();
    }

    /** The same for any file but Aseprite's, with the colours just as they are stored. */
    public static Drawing decodeDrawing(byte[] bytes, Path file) throws ProblemException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            if (FileNames.extension(file).equals("svg")) {
                return pixelsOf(SvgFiles.draw(bytes));
            }
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new IOException("it is not a PNG, JPEG, GIF or BMP file");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in, true, true);
                checkSize(reader.getWidth(0), reader.getHeight(0));
                return withGreyKey(pixelsOf(readWhole(reader)), reader);
            } finally {
                reader.dispose();
            }
        } catch (IOException | RuntimeException e) {
            // The decoders throw unchecked exceptions too on damaged data.
            throw new ProblemException(
                    file, 0, "cannot read the image: " + Objects.requireNonNullElse(e.getMessage(), DAMAGED));
        }
    }

    static void checkSize(int width, int height) throws IOException {
        if (width > MAX_SIDE || height > MAX_SIDE) {
            throw new IOException("it is over the limit of " + MAX_SIDE + " pixels on a side");
        }
    }

    /** The JPEG decoder only warns of missing data, and fills the rest with grey. */
    private static BufferedImage readWhole(ImageReader reader) throws IOException {
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        BufferedImage image = reader.read(0);
        if (warnings.stream().anyMatch(warning -> warning.contains("premature end"))) {
            throw new IOException(DAMAGED);
        }
        return image;
    }

    /** The PNG decoder misses the transparent grey of an image of under 8 bits, which optimisers make of small art. */
    private static Drawing withGreyKey(Drawing pixels, ImageReader reader) throws IOException {
        if (reader.getFormatName().equals("png")
                && reader.getImageMetadata(0).getAsTree(PNG_METADATA) instanceof IIOMetadataNode png
                && png.getElementsByTagName("tRNS_Grayscale").item(0) instanceof IIOMetadataNode key
                && png.getFirstChild() instanceof IIOMetadataNode header) {
            int white = (1 << Integer.parseInt(header.getAttribute("bitDepth"))) - 1;
            int grey = Integer.parseInt(key.getAttribute("gray")) * 255 / white;
            int keyed = new Rgba(grey, grey, grey, 255).argb();
            if (white < 255) {
                pixels.area().forEach((x, y) -> pixels.set(x, y, pixels.at(x, y) == keyed ? 0 : pixels.at(x, y)));
            }
        }
        return pixels;
    }

    private static Drawing pixelsOf(BufferedImage image) {
        int width = image.getWidth();
        int[] argb = new int[width * image.getHeight()];
        if (image.getColorModel() instanceof ComponentColorModel model && model.getPixelSize() % 8 == 0) {
            int[] samples = new int[width * model.getNumComponents()];
            for (int y = 0; y < image.getHeight(); y++) {
                image.getRaster().getPixels(0, y, width, 1, samples);
                pack(samples, model, argb, y * width);
            }
        } else {
            image.getRGB(0, 0, width, image.getHeight(), argb, 0, width);
        }
        return new Drawing(width, image.getHeight(), argb);
    }

    /** Takes samples as they are stored. {@code getRGB} would treat greys as linear light, and brighten them. */
    private static void pack(int[] samples, ComponentColorModel model, int[] into, int offset) {
        int step = model.getNumComponents();
        int next = model.getNumColorComponents() == 1 ? 0 : 1;
        int shift = model.getComponentSize(0) - 8;
        for (int i = 0; i < samples.length; i += step) {
            int alpha = model.hasAlpha() ? samples[i + step - 1] >> shift : 255;
            into[offset + i / step] = alpha << 24
                    | samples[i] >> shift << 16
                    | samples[i + next] >> shift << 8
                    | samples[i + 2 * next] >> shift;
        }
    }
}
