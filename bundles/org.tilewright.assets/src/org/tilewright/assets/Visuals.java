package org.tilewright.assets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.tilewright.model.Alignment;
import org.tilewright.model.Animation;
import org.tilewright.model.AsepriteLayer;
import org.tilewright.model.Camera;
import org.tilewright.model.Component;
import org.tilewright.model.Label;
import org.tilewright.model.Material;
import org.tilewright.model.Node;
import org.tilewright.model.RepeatingImage;
import org.tilewright.model.Sprite;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.ProblemException;

/** Works out the pictures that sprites, repeating images and labels show. */
public final class Visuals {
    private static final Pixels MISSING = Pixels.placeholder(16, 16);

    /** Stands for a camera's picture, which only the renderer has. */
    private static final Pixels BLANK = new Pixels(1, 1, new int[] {0xFF000000});

    private static final int MOST_TEXTS = 4096;

    private final Assets assets;
    private final Map<Cut, Frames> frames = new HashMap<>();
    private final Map<Optional<AssetPath>, Typeface> fonts = new HashMap<>();
    private final Map<Text, Pixels> texts = new HashMap<>();

    private Function<Component, Box> painted = component -> Box.NONE;

    private record Cut(AssetPath image, int columns, int rows) {}

    private record Text(Typeface font, String text, int size, Alignment align, boolean smooth) {}

    private record Frames(Pixels image, List<CellRect> areas, Map<CellRect, Pixels> cropped) {
        Pixels at(int index) {
            CellRect whole = new CellRect(0, 0, image.width(), image.height());
            CellRect area = index < areas.size() ? areas.get(index).intersection(whole) : CellRect.NONE;
            return area.isEmpty()
                    ? MISSING
                    : cropped.computeIfAbsent(area, key -> image.crop(area.x(), area.y(), area.width(), area.height()));
        }
    }

    Visuals(Assets assets) {
        this.assets = assets;
    }

    void forget(AssetPath path) {
        frames.keySet().removeIf(cut -> cut.image().equals(path) || path.equals(ProjectFiles.SETTINGS));
        fonts.entrySet()
                .removeIf(font -> font.getKey().equals(Optional.of(path))
                        || font.getValue().uses(path));
    }

    /** What a component shows at a time in seconds, if it is of a kind that shows a picture. */
    public Optional<Visual> of(Component component, double time) {
        Node node = Nodes.of(component);
        return switch (component) {
            case Sprite sprite -> {
                Optional<Camera> camera = Cameras.shownBy(sprite);
                Pixels pixels = camera.map(found -> BLANK)
                        .or(() -> tileArtOf(sprite).map(art -> tile(art, sprite.getTile(), time)))
                        .or(() -> assets.aseprite().framesOf(node).map(art -> art.frame(frameAt(sprite, time))))
                        .orElseGet(() -> frame(node, frameAt(sprite, time)));
                double pivotX = sprite.isFlipX() ? 1 - sprite.getPivotX() : sprite.getPivotX();
                double pivotY = sprite.isFlipY() ? 1 - sprite.getPivotY() : sprite.getPivotY();
                Box box = camera.map(found -> boxOf(node, found.getWidth(), found.getHeight(), pivotX, pivotY))
                        .orElseGet(() -> boxOf(node, pixels, pivotX, pivotY));
                yield Optional.of(new Visual(pixels, box, sprite.isFlipX(), sprite.isFlipY()));
            }
            case RepeatingImage layer
            when Nodes.component(node, AsepriteLayer.class).isPresent() ->
                assets.aseprite().image(node, time);
            case RepeatingImage repeating -> {
                Pixels pixels = textureOf(node).flatMap(assets::image).orElse(MISSING);
                yield Optional.of(new Visual(pixels, boxOf(node, pixels, 0, 1), false, false));
            }
            case Label label -> {
                Pixels pixels = text(label, isSmooth(node));
                double pivotX = (double) (pixels.width() * label.getAlign().getValue() / 2) / pixels.width();
                yield Optional.of(new Visual(pixels, boxOf(node, pixels, pivotX, 1), false, false));
            }
            default -> Optional.empty();
        };
    }

    /** When a component next shows another picture, which may be never. */
    public double nextChange(Component component, double time) {
        if (!(component instanceof Sprite sprite)) {
            return assets.aseprite().nextChange(Nodes.of(component), time);
        }
        return tileArtOf(sprite)
                .map(art -> art.nextChange(sprite.getTile(), time))
                .or(() -> playing(sprite)
                        .filter(run -> run.getFrames().frames().size() > 1)
                        .filter(run -> run.isLoop()
                                || stepAt(run, time) < run.getFrames().frames().size() - 1)
                        .map(run -> (stepAt(run, time) + 1) / run.getRate()))
                .orElse(Double.POSITIVE_INFINITY);
    }

    private Optional<SheetArt> tileArtOf(Sprite sprite) {
        return Optional.ofNullable(sprite.getTileset())
                .map(tileset -> assets.art(new SheetRef(tileset, sprite.getSheet())));
    }

    private static Pixels tile(SheetArt art, int address, double time) {
        Pixels pixels = art.tile(art.frameAt(address, time));
        return pixels == null ? MISSING : pixels;
    }

    private static long stepAt(Animation animation, double time) {
        return (long) (time * animation.getRate() + 1e-9);
    }

    public static boolean isSmooth(Node node) {
        return node.getMaterial() != null && node.getMaterial().isSmooth();
    }

    /** The animation that a sprite plays, if it names one that it has. */
    public static Optional<Animation> playing(Sprite sprite) {
        return sprite.getPlaying().isEmpty()
                ? Optional.empty()
                : sprite.getAnimations().stream()
                        .filter(each -> each.getName().equals(sprite.getPlaying()))
                        .findFirst();
    }

    private static int frameAt(Sprite sprite, double time) {
        return playing(sprite)
                .map(animation -> {
                    List<Integer> run = animation.getFrames().frames();
                    long step = stepAt(animation, time);
                    return run.get((int) (animation.isLoop() ? step % run.size() : Math.min(step, run.size() - 1)));
                })
                .orElse(sprite.getFrame());
    }

    private static Optional<AssetPath> textureOf(Node node) {
        return Optional.ofNullable(node.getMaterial()).map(Material::getTexture);
    }

    private Pixels frame(Node node, int index) {
        Material material = node.getMaterial();
        return textureOf(node)
                .flatMap(path -> assets.image(path)
                        .map(image -> frames.computeIfAbsent(
                                new Cut(path, material.getColumns(), material.getRows()),
                                cut -> new Frames(
                                        image, Cuts.frames(material, image, assets.cutOf(path)), new HashMap<>()))))
                .map(cut -> cut.at(index))
                .orElse(MISSING);
    }

    private static Box boxOf(Node node, Pixels pixels, double pivotX, double pivotY) {
        return boxOf(node, pixels.width(), pixels.height(), pivotX, pivotY);
    }

    private static Box boxOf(Node node, int pixelsWide, int pixelsHigh, double pivotX, double pivotY) {
        double width = pixelsWide / Nodes.pixelsPerUnit(node);
        double height = pixelsHigh / Nodes.pixelsPerUnit(node);
        return new Box(0, 0, width, height).moved(-pivotX * width, -pivotY * height);
    }

    private Pixels text(Label label, boolean smooth) {
        Typeface font = fonts.computeIfAbsent(
                Optional.ofNullable(label.getFont()),
                path -> path.map(this::readFont).orElseGet(OutlineFont::plain));
        if (texts.size() > MOST_TEXTS) {
            texts.clear();
        }
        return texts.computeIfAbsent(
                new Text(font, label.getText(), label.getSize(), label.getAlign(), smooth),
                key -> font.paragraph(key.text(), key.size(), key.align(), smooth));
    }

    private Typeface readFont(AssetPath path) {
        try {
            return FileNames.extension(path.fileName()).equals("fnt")
                    ? BitmapFont.read(path, assets)
                    : OutlineFont.read(assets.files().fileOf(path));
        } catch (ProblemException e) {
            assets.report(path, e.problem());
            return OutlineFont.plain();
        }
    }

    /** A renderer says where plugins' painters draw, so that what they draw can be clicked and framed. */
    public void setPainted(Function<Component, Box> bounds) {
        painted = bounds;
    }

    /** The box around a component's picture at time 0, and around what a plugin draws for it. */
    public Box boxOf(Component component) {
        return of(component, 0).map(Visual::box).orElse(Box.NONE).union(painted.apply(component));
    }
}
