package org.tilewright.editing.pixels;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.tilewright.assets.Cuts;
import org.tilewright.assets.Drawing;
import org.tilewright.assets.ImageFiles;
import org.tilewright.assets.Pixels;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.tilesets.TilesetEdits;
import org.tilewright.model.Frame;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.values.Rgba;
import org.tilewright.model.xml.XmlReader;

/**
 * One of a project's PNG files, to draw on. Each change is saved at once, and is one undo step.
 *
 * @param listener hears each time that the file has changed, by an undo too
 */
public record PixelArt(OpenProject project, AssetPath path, IOperationHistory operations, Runnable listener) {
    /** Each stroke encodes the whole picture, so larger ones are left to a painting program. */
    public static final int MAX_SIDE = 1024;

    /** Saves a transparent picture among the project's textures, under a name that is free. */
    public static AssetPath create(OpenProject project, String name, int width, int height) throws ProblemException {
        AssetPath path = AssetPath.named("textures", name, "png")
                .firstFree(each -> Files.exists(project.files().fileOf(each), LinkOption.NOFOLLOW_LINKS));
        byte[] png = new Drawing(width, height).toPng();
        AtomicFiles.create(project.files().fileOf(path), out -> out.write(png));
        project.assets().forget(path);
        return path;
    }

    /** Why it cannot be drawn on, if it cannot. */
    public Optional<String> refusal() {
        boolean small = project.assets()
                .image(path)
                .filter(image -> Math.max(image.width(), image.height()) <= MAX_SIDE)
                .isPresent();
        return small && FileNames.extension(path.fileName()).equals("png")
                ? Optional.empty()
                : Optional.of("Only PNG files of up to " + MAX_SIDE + " pixels on a side can be drawn on here.");
    }

    public PixelStroke begin(PixelTool tool, Rgba color, CellPoint pixel) throws ProblemException {
        return new PixelStroke(this, tool, color, pixel);
    }

    public Rgba colorAt(CellPoint pixel) throws ProblemException {
        return Rgba.ofArgb(decode(bytes()).at(pixel.x(), pixel.y()));
    }

    /** Widens the picture by a copy of its last frame, and lists that as a frame. Without frames it is one itself. */
    public void addFrame() throws ProblemException {
        byte[] before = bytes();
        Drawing old = decode(before);
        List<CellRect> frames = frames();
        CellRect last = frames.getLast();
        CellRect added = new CellRect(old.area().width(), 0, last.width(), last.height());
        if (added.right() > MAX_SIDE) {
            throw problem("another frame would make it wider than the limit of " + MAX_SIDE + " pixels");
        }
        Drawing wider = new Drawing(added.right(), old.area().height());
        old.area().forEach((x, y) -> wider.set(x, y, old.at(x, y)));
        added.forEach((x, y) -> wider.set(x, y, old.at(x - added.x() + last.x(), y + last.y())));
        replace("Widen Picture", before, wider);
        project.history().edit("Add Frame", () -> {
            List<Frame> listed = new TilesetEdits(project).cutOf(path).getFrames();
            Stream.concat(frames.stream().skip(listed.size()), Stream.of(added))
                    .map(Cuts::frameOf)
                    .toList()
                    .forEach(listed::add);
        });
    }

    private List<CellRect> frames() throws ProblemException {
        Pixels image = project.assets().image(path).orElseThrow(() -> problem("it cannot be read"));
        return Cuts.frames(path, image, project.assets().cutOf(path));
    }

    /** The frame that a pixel is in, or else all of the picture. */
    CellRect frameAt(CellPoint pixel) throws ProblemException {
        return frames().stream()
                .filter(frame -> frame.contains(pixel.x(), pixel.y()))
                .findFirst()
                .orElse(CellRect.ALL);
    }

    byte[] bytes() throws ProblemException {
        Optional<String> refusal = refusal();
        if (refusal.isPresent()) {
            throw problem(refusal.get());
        }
        return XmlReader.bytesOf(file());
    }

    Drawing decode(byte[] bytes) throws ProblemException {
        return ImageFiles.decodeDrawing(bytes, file());
    }

    void replace(String label, byte[] before, Drawing drawing) throws ProblemException {
        new Repaint(label, this, before, drawing.toPng()).run(operations);
    }

    void write(byte[] expected, byte[] wanted) throws ProblemException {
        if (!Arrays.equals(XmlReader.bytesOf(file()), expected)) {
            throw problem("another program has changed it, so it is left as it is");
        }
        AtomicFiles.replace(file(), out -> out.write(wanted));
        project.assets().forget(path);
        listener.run();
    }

    private Path file() {
        return project.files().fileOf(path);
    }

    private ProblemException problem(String message) {
        return new ProblemException(file(), 0, message);
    }
}
