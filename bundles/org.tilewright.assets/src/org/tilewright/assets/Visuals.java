package org.tilewright.assets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;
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
    private final Map<AssetPath, Typeface> fonts = new HashMap<>();
    private final Map<String, Typeface> families = new HashMap<>();
    private final Map<Text, Pixels> texts = new HashMap<>();

    private Function<Component, Box> painted = component -> Box.NONE;

    /** Each sprite is looked up by one in each frame, so it compares without a record's method handles. */
    private record Cut(AssetPath image, int columns, int rows) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Cut cut
                    && columns == cut.columns
                    && rows == cut.rows
                    && image.path().equals(cut.image.path());
        }

        @Override
        public int hashCode() {
            return image.path().hashCode() + 31 * columns + rows;
        }
    }

    private record Text(Typeface font, String text, TextStyle style) {}

    private static final class Frames {
        private final Pixels image;
        private final List<CellRect> areas;
        private final @Nullable Pixels[] cropped;

        Frames(Pixels image, List<CellRect> areas) {
            this.image = image;
            this.areas = areas;
            cropped = new @Nullable Pixels[areas.size()];
        }

        Pixels at(int index) {
            if (index >= cropped.length) {
                return MISSING;
            }
            Pixels frame = cropped[index];
            if (frame == null) {
                CellRect area = areas.get(index).intersection(new CellRect(0, 0, image.width(), image.height()));
                frame = area.isEmpty() ? MISSING : image.crop(area.x(), area.y(), area.width(), area.height());
                cropped[index] = frame;
            }
            return frame;
        }
    }

    Visuals(Assets assets) {
        this.assets = assets;
    }

    void forget(AssetPath path) {
        frames.keySet().removeIf(cut -> cut.image().equals(path) || path.equals(ProjectFiles.SETTINGS));
        fonts.entrySet()
                .removeIf(font -> font.getKey().equals(path) || font.getValue().uses(path));
    }

    /** What a component shows at a time in seconds, if it is of a kind that shows a picture. */
    public Optional<Visual> of(Component component, double time) {
        Node node = Nodes.of(component);
        return switch (component) {
            case Sprite sprite -> Optional.of(of(sprite, node, time));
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

    /** Each sprite asks in each frame, and the quick compiler makes lambdas slowly, so the usual way here has none. */
    private Visual of(Sprite sprite, Node node, double time) {
        double pivotX = sprite.isFlipX() ? 1 - sprite.getPivotX() : sprite.getPivotX();
        double pivotY = sprite.isFlipY() ? 1 - sprite.getPivotY() : sprite.getPivotY();
        Optional<Camera> camera = Cameras.shownBy(sprite);
        Pixels pixels = camera.isPresent() ? BLANK : pixelsOf(sprite, node, time);
        Box box = camera.isPresent()
                ? boxOf(node, camera.get().getWidth(), camera.get().getHeight(), pivotX, pivotY)
                : boxOf(node, pixels, pivotX, pivotY);
        return new Visual(pixels, box, sprite.isFlipX(), sprite.isFlipY());
    }

    private Pixels pixelsOf(Sprite sprite, Node node, double time) {
        Optional<SheetArt> sheet = tileArtOf(sprite);
        if (sheet.isPresent()) {
            return tile(sheet.get(), sprite.getTile(), time);
        }
        Material material = node.getMaterial();
        if (material == null || material.getTexture() == null) {
            return MISSING;
        }
        int index = frameAt(sprite, time);
        Cut cut = new Cut(material.getTexture(), material.getColumns(), material.getRows());
        Frames known = frames.get(cut);
        if (known != null) {
            return known.at(index);
        }
        return assets.aseprite()
                .framesOf(node)
                .map(art -> art.frame(index))
                .or(() -> assets.image(cut.image()).map(image -> {
                    Frames made = new Frames(image, Cuts.frames(material, image, assets.cutOf(cut.image())));
                    frames.put(cut, made);
                    return made.at(index);
                }))
                .orElse(MISSING);
    }

    /** When a component next shows another picture, which may be never. */
    public double nextChange(Component component, double time) {
        if (!(component instanceof Sprite sprite)) {
            return assets.aseprite().nextChange(Nodes.of(component), time);
        }
        Optional<SheetArt> sheet = tileArtOf(sprite);
        if (sheet.isPresent()) {
            return sheet.get().nextChange(sprite.getTile(), time);
        }
        Optional<Animation> playing = playing(sprite);
        return playing.isEmpty()
                ? Double.POSITIVE_INFINITY
                : playing.filter(run -> run.getFrames().frames().size() > 1)
                        .filter(run -> run.isLoop()
                                || stepAt(run, time) < run.getFrames().frames().size() - 1)
                        .map(run -> (stepAt(run, time) + 1) / run.getRate())
                        .orElse(Double.POSITIVE_INFINITY);
    }

    private Optional<SheetArt> tileArtOf(Sprite sprite) {
        AssetPath tileset = sprite.getTileset();
        return tileset == null ? Optional.empty() : Optional.of(assets.art(new SheetRef(tileset, sprite.getSheet())));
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
        Optional<Animation> playing = playing(sprite);
        if (playing.isEmpty()) {
            return sprite.getFrame();
        }
        List<Integer> run = playing.get().getFrames().frames();
        long step = stepAt(playing.get(), time);
        return run.get((int) (playing.get().isLoop() ? step % run.size() : Math.min(step, run.size() - 1)));
    }

    private static Optional<AssetPath> textureOf(Node node) {
        return Optional.ofNullable(node.getMaterial()).map(Material::getTexture);
    }

    private static Box boxOf(Node node, Pixels pixels, double pivotX, double pivotY) {
        return boxOf(node, pixels.width(), pixels.height(), pivotX, pivotY);
    }

    private static Box boxOf(Node node, int pixelsWide, int pixelsHigh, double pivotX, double pivotY) {
        double density = Nodes.pixelsPerUnit(node);
        double width = pixelsWide / density;
        double height = pixelsHigh / density;
        return new Box(-pivotX * width, -pivotY * height, width - pivotX * width, height - pivotY * height);
    }

    private Pixels text(Label label, boolean smooth) {
        Typeface font = label.getFont() == null
                ? families.computeIfAbsent(label.getFamily(), OutlineFont::installed)
                : fonts.computeIfAbsent(label.getFont(), this::readFont);
        if (texts.size() > MOST_TEXTS) {
            texts.clear();
        }
        return texts.computeIfAbsent(
                new Text(font, label.getText(), TextStyle.of(label, smooth)),
                key -> new Typesetter(font, key.style()).set(key.text()));
    }

    private Typeface readFont(AssetPath path) {
        try {
            return FileNames.extension(path.fileName()).equals("fnt")
                    ? BitmapFont.read(path, assets)
                    : OutlineFont.read(assets.files().fileOf(path));
        } catch (ProblemException e) {
            assets.report(path, e.problem());
            return OutlineFont.installed("");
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
