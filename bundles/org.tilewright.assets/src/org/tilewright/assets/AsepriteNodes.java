package org.tilewright.assets;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.aseprite.Aseprite;
import org.tilewright.aseprite.Blending;
import org.tilewright.model.Animation;
import org.tilewright.model.AsepriteLayer;
import org.tilewright.model.AsepriteSource;
import org.tilewright.model.BlendMode;
import org.tilewright.model.Grid;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.RepeatingImage;
import org.tilewright.model.Sprite;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.CellText;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FrameList;
import org.tilewright.model.values.Ids;
import org.tilewright.model.xml.XmlWriter;

/**
 * Brings the nodes that show an Aseprite file up to date with it. This happens outside the undo history, so it only
 * sets values and adds to the ends of lists: the node of a layer that is gone stays, and shows nothing.
 */
public final class AsepriteNodes {
    /** From one of a file's layers to the next. */
    private static final double DEPTH_STEP = 0.001;

    private static final int MOST_STEPS = 10_000;

    private final AsepriteSource source;
    private final AsepriteArt art;
    private final Optional<Tileset> tileset;
    private final Node owner;

    AsepriteNodes(AsepriteSource source, AsepriteArt art, Optional<Tileset> tileset) {
        this.source = source;
        this.art = art;
        this.tileset = tileset;
        owner = Nodes.of(source);
    }

    /** Makes a node show a file: its layers if it has tilemaps, which need the tileset, and else a sprite. */
    public static void show(Node node, AssetPath path, Aseprite file, Optional<AssetPath> tileset) {
        if (file.hasTilemaps()) {
            AsepriteSource source = ModelFactory.eINSTANCE.createAsepriteSource();
            source.setFile(path);
            tileset.ifPresent(source::setTileset);
            node.getComponents().add(source);
            return;
        }
        // The pivot is on a whole pixel, so that the art is too.
        Sprite sprite = ModelFactory.eINSTANCE.createSprite();
        sprite.setPivotX((double) (file.width() / 2) / file.width());
        sprite.setPivotY((double) (file.height() / 2) / file.height());
        node.setMaterial(ModelFactory.eINSTANCE.createMaterial());
        node.getMaterial().setTexture(path);
        node.getComponents().add(sprite);
    }

    /** The source that a node shows a layer of. */
    public static Optional<AsepriteSource> sourceOf(Node layer) {
        return Nodes.component(layer, AsepriteLayer.class)
                .flatMap(found -> Nodes.lineage(layer).stream()
                        .skip(1)
                        .flatMap(node -> Nodes.component(node, AsepriteSource.class).stream())
                        .findFirst());
    }

    /** The nodes that show a source's layers. */
    public static List<Node> layersOf(AsepriteSource source) {
        return Nodes.subtree(Nodes.of(source)).stream()
                .filter(node -> sourceOf(node).equals(Optional.of(source)))
                .toList();
    }

    /** Whether a node is a file's tile layer whose cells have been changed here, and so no longer follow the file. */
    public static boolean isPainted(Node node) {
        Optional<AsepriteLayer> link = Nodes.component(node, AsepriteLayer.class)
                .filter(it -> !it.getFileCells().isEmpty());
        return link.isPresent()
                && Nodes.component(node, Tilemap.class)
                        .filter(layer ->
                                !fingerprint(layer.getCells()).equals(link.get().getFileCells()))
                        .isPresent();
    }

    private static String fingerprint(CellGrid cells) {
        return Ids.derived(CellText.format(cells), "");
    }

    void update() {
        List<Node> nodes = new ArrayList<>(layersOf(source));
        // Layers that are new take the nodes of those that are gone, in order, since that is how renaming looks.
        List<Node> spare = new ArrayList<>(nodes.stream()
                .filter(node -> !art.layers().containsKey(linkOf(node).getLayer()))
                .toList());
        for (String key : art.layers().keySet()) {
            if (!source.getLayers().contains(key)) {
                Optional<Node> renamed = spare.stream()
                        .filter(node -> kindOf(linkOf(node).getLayer()).equals(kindOf(key)))
                        .findFirst();
                renamed.ifPresent(spare::remove);
                renamed.ifPresentOrElse(
                        node -> source.getLayers().remove(linkOf(node).getLayer()), () -> nodes.add(add(key)));
                linkOf(renamed.orElseGet(nodes::getLast)).setLayer(key);
                source.getLayers().add(key);
            }
        }
        for (Node node : nodes) {
            Aseprite.Layer layer = art.layers().get(linkOf(node).getLayer());
            if (layer != null) {
                describe(node, layer);
            }
            Nodes.component(node, Tilemap.class)
                    .filter(tilemap -> !isPainted(node))
                    .ifPresent(tilemap -> fill(tilemap, Optional.ofNullable(layer)));
        }
    }

    private static String kindOf(String key) {
        return key.split(":", 2)[0];
    }

    private static AsepriteLayer linkOf(Node node) {
        return Nodes.component(node, AsepriteLayer.class).orElseThrow();
    }

    private Node add(String key) {
        Node node = Nodes.create("");
        // Overrides name a node by its id, so it is the same whether or not the scene has been saved with it.
        String id = Ids.derived(owner.getId(), key);
        node.setId(Nodes.subtree(owner).stream().anyMatch(each -> each.getId().equals(id)) ? node.getId() : id);
        if (art.layers().get(key).kind() == Aseprite.Kind.TILEMAP) {
            node.getComponents().add(ModelFactory.eINSTANCE.createTilemap());
        } else {
            RepeatingImage image = ModelFactory.eINSTANCE.createRepeatingImage();
            image.setRepeatX(false);
            image.setRepeatY(false);
            node.getComponents().add(image);
        }
        node.getComponents().add(ModelFactory.eINSTANCE.createAsepriteLayer());
        owner.getChildren().add(node);
        return node;
    }

    private void describe(Node node, Aseprite.Layer layer) {
        Seen seen = new Seen(linkOf(node).getSeen());
        List<Aseprite.Layer> lineage = art.lineage(layer);
        boolean visible = lineage.stream().allMatch(Aseprite.Layer::visible);
        int lift = art.cel(layer, art.clamp(source.getFrame()))
                .map(Aseprite.Cel::zIndex)
                .orElse(0);
        seen.follow(node, ModelPackage.Literals.NODE__NAME, XmlWriter.holdable(layer.name()));
        seen.follow(node, ModelPackage.Literals.NODE__VISIBLE, visible);
        seen.follow(
                node,
                ModelPackage.Literals.NODE__OPACITY,
                lineage.stream().mapToDouble(each -> each.opacity() / 255.0).reduce(1, (a, b) -> a * b));
        seen.follow(
                node,
                ModelPackage.Literals.NODE__BLEND,
                lineage.stream()
                        .map(Aseprite.Layer::blending)
                        .filter(mode -> mode != Blending.NORMAL)
                        .findFirst()
                        .flatMap(AsepriteNodes::blendMode)
                        .orElse(BlendMode.NORMAL));
        // A cel that is lifted lands past the layer that it reaches.
        seen.follow(
                node,
                ModelPackage.Literals.NODE__Z,
                Math.rint((layer.index() + lift + lift / (2.0 * Math.abs(lift) + 2)) * DEPTH_STEP * 1e6) / 1e6);
        seen.follow(":", node.getProperties(), AsepriteArt.properties(layer.data()));
        Optional<Tilemap> tilemap =
                Nodes.component(node, Tilemap.class).filter(found -> layer.kind() == Aseprite.Kind.TILEMAP);
        if (tilemap.isPresent()) {
            double pixels = Nodes.pixelsPerUnit(node);
            seen.follow(node, ModelPackage.Literals.NODE__X, art.origin(layer).x() / pixels);
            seen.follow(
                    node, ModelPackage.Literals.NODE__Y, (0 - art.origin(layer).y()) / pixels);
            seen.follow(tilemap.get(), ModelPackage.Literals.TILEMAP__COLLIDABLE, visible);
            seen.follow(
                    tilemap.get(),
                    ModelPackage.Literals.TILEMAP__CELL_SIZE,
                    art.tilesOf(layer).tileWidth() / pixels);
            Grid grid = AsepriteTilesets.gridOf(art.tilesOf(layer));
            if (seen.changed("grid", GridGeometry.of(grid))) {
                tilemap.get()
                        .setGrid(
                                tileset.filter(found -> EcoreUtil.equals(found.getGrid(), grid))
                                                .isPresent()
                                        ? null
                                        : grid);
            }
            if (seen.changed("bounds", art.bounds(layer))) {
                tilemap.get()
                        .setBounds(art.bounds(layer)
                                .union(isPainted(node) ? tilemap.get().getBounds() : CellRect.NONE));
            }
        }
        seen.save();
    }

    /** Ours of the same name, if we have one. */
    public static Optional<BlendMode> blendMode(Blending mode) {
        return Optional.ofNullable(mode == Blending.ADDITION ? BlendMode.ADD : BlendMode.getByName(mode.name()));
    }

    /** Gives a layer the cells of its source's frame, whatever was painted on it. */
    void fill(Tilemap tilemap, Optional<Aseprite.Layer> found) {
        Optional<Aseprite.Layer> layer =
                found.filter(it -> it.kind() == Aseprite.Kind.TILEMAP && source.getTileset() != null);
        layer.ifPresent(it -> {
            SheetRef sheet = new SheetRef(source.getTileset(), AsepriteTilesets.sheetId(art.tilesOf(it)));
            if (tilemap.getSlots().isEmpty()) {
                tilemap.getSlots().add(sheet.toSlot());
            } else if (!SheetRef.of(tilemap.getSlots().getFirst()).equals(sheet)) {
                tilemap.getSlots().set(0, sheet.toSlot());
            } else {
                return;
            }
            tilemap.setTileset(sheet.tileset());
        });
        CellGrid cells =
                layer.map(it -> art.cells(it, art.clamp(source.getFrame()))).orElse(CellGrid.EMPTY);
        if (tilemap.getCells() != cells
                || linkOf(Nodes.of(tilemap)).getFileCells().isEmpty()) {
            tilemap.setCells(cells);
            tilemap.setPainted(CellGrid.EMPTY);
            linkOf(Nodes.of(tilemap)).setFileCells(fingerprint(cells));
        }
    }

    /** Gives a sprite an animation for each of its file's tags, or one of every frame if that has none. */
    static void animate(Sprite sprite, AsepriteArt art) {
        Aseprite file = art.file();
        Set<String> names = new HashSet<>();
        for (Aseprite.Tag tag :
                file.tags().isEmpty() && file.frames().size() > 1 ? List.of(art.everyFrame()) : file.tags()) {
            String name = XmlWriter.holdable(tag.name());
            if (!names.add(name)) {
                continue;
            }
            Animation animation = sprite.getAnimations().stream()
                    .filter(each -> each.getName().equals(name))
                    .findFirst()
                    .orElseGet(() -> {
                        sprite.getAnimations().add(ModelFactory.eINSTANCE.createAnimation());
                        sprite.getAnimations().getLast().setName(name);
                        sprite.getAnimations().getLast().setLoop(tag.repeats() == 0);
                        return sprite.getAnimations().getLast();
                    });
            // An animation has one rate, so a longer frame is listed several times.
            List<Integer> run = tag.run();
            int[] millis = run.stream()
                    .mapToInt(frame -> file.frames().get(frame).millis())
                    .toArray();
            int common = Arrays.stream(millis)
                    .mapToObj(BigInteger::valueOf)
                    .reduce(BigInteger.ZERO, BigInteger::gcd)
                    .intValue();
            double step = Math.max(
                    common,
                    Math.min(65535, Arrays.stream(millis).asDoubleStream().sum() / MOST_STEPS));
            FrameList frames = new FrameList(IntStream.range(0, millis.length)
                    .boxed()
                    .flatMap(i -> Collections.nCopies((int) Math.max(1, millis[i] / step), run.get(i)).stream())
                    .limit(MOST_STEPS)
                    .toList());
            if (!frames.equals(animation.getFrames()) || animation.getRate() != 1000 / step) {
                animation.setFrames(frames);
                animation.setRate(1000 / step);
            }
        }
    }
}
