package org.tilewright.assets;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.aseprite.Aseprite;
import org.tilewright.aseprite.TilesetLink;
import org.tilewright.model.AsepriteLayer;
import org.tilewright.model.AsepriteSource;
import org.tilewright.model.Component;
import org.tilewright.model.Material;
import org.tilewright.model.Node;
import org.tilewright.model.Sprite;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;

/** A project's Aseprite files as live sources: what they hold now, and what their nodes show at a time. */
public final class AsepriteSources {
    private final Assets assets;
    private final Map<AssetPath, Optional<AsepriteArt>> files = new HashMap<>();

    /** The tilesets that are up to date, each with its file. */
    private final Map<AssetPath, AssetPath> followers = new HashMap<>();

    /** By the place where a file of tiles was looked for, the files that link to it. */
    private final Map<AssetPath, Set<AssetPath>> linkers = new HashMap<>();

    /** A file's layer, with the source that a node has it from. */
    private record Shown(AsepriteSource source, AsepriteArt art, Aseprite.Layer layer) {
        int frameAt(double time) {
            return source.isAnimate() ? art.timeline(source.getTag()).at(time) : art.clamp(source.getFrame());
        }
    }

    AsepriteSources(Assets assets) {
        this.assets = assets;
    }

    /** The file at a path, if it is named as one of Aseprite's. One that cannot be read is a problem. */
    public Optional<AsepriteArt> art(@Nullable AssetPath path) {
        if (path == null || !Aseprite.isNamed(path.fileName())) {
            return Optional.empty();
        }
        return files.computeIfAbsent(path, key -> {
            return read(path).map(file -> {
                Aseprite whole = file.linked(link -> homeOf(link, path));
                whole.brokenLinks()
                        .forEach(message ->
                                assets.report(path, new Problem(assets.files().fileOf(path), 0, message)));
                return new AsepriteArt(whole);
            });
        });
    }

    private Optional<Aseprite> read(AssetPath path) {
        try {
            Path file = assets.files().fileOf(path);
            return Optional.of(Aseprite.decode(XmlReader.bytesOf(file), file));
        } catch (ProblemException e) {
            assets.report(path, e.problem());
            return Optional.empty();
        }
    }

    /**
     * A file that has been moved or imported is looked for beside the one that names it, and then where imports put it.
     */
    private Optional<Aseprite> homeOf(TilesetLink link, AssetPath user) {
        ProjectFiles project = assets.files();
        List<AssetPath> places;
        try {
            places = Stream.of(
                            project.fileOf(user).resolveSibling(link.path().replace('\\', '/')),
                            project.fileOf(user).resolveSibling(link.fileName()),
                            project.folder().resolve("textures").resolve(link.fileName()))
                    .flatMap(file -> project.pathOf(file).stream())
                    .filter(place -> !place.equals(user))
                    .toList();
        } catch (InvalidPathException notOnThisSystem) {
            return Optional.empty();
        }
        places.forEach(
                place -> linkers.computeIfAbsent(place, key -> new HashSet<>()).add(user));
        return places.stream()
                .filter(place -> Files.isRegularFile(project.fileOf(place)))
                .findFirst()
                .flatMap(this::read);
    }

    public boolean hasTilemaps(@Nullable AssetPath path) {
        return art(path).filter(art -> art.file().hasTilemaps()).isPresent();
    }

    Set<AssetPath> known() {
        return Stream.concat(files.keySet().stream(), linkers.keySet().stream()).collect(Collectors.toSet());
    }

    /** Returns the tilesets that follow the file, and the files that take tiles from it. */
    List<AssetPath> forget(AssetPath path) {
        files.remove(path);
        followers.remove(path);
        return Stream.concat(
                        followers.entrySet().stream()
                                .filter(each -> each.getValue().equals(path))
                                .map(Map.Entry::getKey),
                        Stream.ofNullable(linkers.remove(path)).flatMap(Set::stream))
                .toList();
    }

    void update(AssetPath path, Tileset tileset) {
        AssetPath source = tileset.getSource();
        if (source != null && !source.equals(followers.put(path, source))) {
            art(source).ifPresent(art -> AsepriteTilesets.update(tileset, art.file()));
        }
    }

    /**
     * Brings a subtree up to date, with the nodes of its instances. A file that cannot be read leaves them as they are.
     */
    public void update(Node node) {
        for (Component component : node.getComponents()) {
            if (component instanceof AsepriteSource source) {
                nodesOf(source).ifPresent(AsepriteNodes::update);
            } else if (component instanceof Sprite sprite && node.getMaterial() != null) {
                Optional<AsepriteArt> art = art(node.getMaterial().getTexture());
                if (art.isPresent()) {
                    AsepriteAnimations.animate(sprite, art.get());
                }
            }
        }
        for (Node child : Nodes.children(node)) {
            update(child);
        }
    }

    private Optional<AsepriteNodes> nodesOf(AsepriteSource source) {
        Optional<Tileset> tileset = Optional.ofNullable(source.getTileset()).flatMap(assets::tileset);
        AssetPath file = source.getFile();
        if (hasTilemaps(file)
                && tileset.filter(found -> file.equals(found.getSource())).isEmpty()) {
            assets.report(
                    file,
                    new Problem(
                            assets.files().fileOf(file),
                            0,
                            "the node " + Nodes.of(source).getName()
                                    + " has no tileset that follows this file; choose the file for it again"));
            return Optional.empty();
        }
        return art(file).map(art -> new AsepriteNodes(source, art, tileset));
    }

    /** Throws away what was painted on a file's layer. */
    public void restore(Tilemap layer) {
        Node node = Nodes.of(layer);
        AsepriteNodes.sourceOf(node)
                .flatMap(this::nodesOf)
                .ifPresent(nodes -> nodes.fill(layer, shown(node).map(Shown::layer)));
    }

    private Optional<Shown> shown(Node node) {
        return Nodes.component(node, AsepriteLayer.class)
                .flatMap(link -> AsepriteNodes.sourceOf(node)
                        .flatMap(source -> art(source.getFile())
                                .filter(art -> art.layers().containsKey(link.getLayer()))
                                .map(art -> new Shown(source, art, art.layers().get(link.getLayer())))));
    }

    private Optional<Shown> playing(Node node) {
        return shown(node).filter(shown -> shown.source().isAnimate() && !AsepriteNodes.isPainted(node));
    }

    /** What a layer draws at a time in seconds. That is its own content unless it plays a file's frames. */
    public LayerContent contentAt(Tilemap layer, double time) {
        return playing(Nodes.of(layer))
                .filter(shown -> shown.layer().kind() == Aseprite.Kind.TILEMAP)
                .map(shown -> new LayerContent(
                        SheetRef.slotsOf(layer),
                        shown.art().cells(shown.layer(), shown.frameAt(time)),
                        layer.getBounds()))
                .orElseGet(() -> LayerContent.of(layer));
    }

    /** When a file's layer next shows another frame, which may be never. */
    public double nextChange(Node node, double time) {
        return playing(node)
                .map(shown -> shown.art().timeline(shown.source().getTag()).nextChange(time))
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** What an image layer's node shows, which is nothing in a frame where it has no cel. */
    Optional<Visual> image(Node node, double time) {
        double pixels = Nodes.pixelsPerUnit(node);
        return shown(node)
                .filter(shown -> shown.layer().kind() == Aseprite.Kind.IMAGE)
                .flatMap(shown -> shown.art().image(shown.layer(), shown.frameAt(time)))
                .map(cel -> new Visual(
                        cel.pixels(),
                        new Box(
                                cel.area().x() / pixels,
                                -cel.area().bottom() / pixels,
                                cel.area().right() / pixels,
                                -cel.area().y() / pixels),
                        false,
                        false));
    }

    /** The file's frames are the node's, unless the project cuts the picture as a sheet. */
    Optional<AsepriteArt> framesOf(Node node) {
        Material material = node.getMaterial();
        return material == null || material.getColumns() > 0 || material.getRows() > 0
                ? Optional.empty()
                : art(material.getTexture())
                        .filter(art -> assets.cutOf(material.getTexture()).isEmpty());
    }

    /**
     * Stops every Aseprite file in a subtree on one frame, or on its last.
     *
     * @return the most frames that any of them has
     */
    public int showFrame(Node root, int frame) {
        int most = 0;
        for (Placement placed : Placement.inTreeOrder(root)) {
            for (Component component : placed.node().getComponents()) {
                Optional<AsepriteArt> art = Optional.empty();
                if (component instanceof AsepriteSource source) {
                    art = art(source.getFile());
                    source.setFrame(frame);
                    source.setAnimate(false);
                } else if (component instanceof Sprite sprite
                        && framesOf(placed.node()).isPresent()) {
                    art = framesOf(placed.node());
                    sprite.setFrame(frame);
                    sprite.setPlaying("");
                }
                most = Math.max(
                        most, art.map(found -> found.file().frames().size()).orElse(0));
            }
        }
        update(root);
        return most;
    }
}
