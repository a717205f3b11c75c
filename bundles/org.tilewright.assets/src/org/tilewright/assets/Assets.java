package org.tilewright.assets;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.joml.Matrix3x2d;
import org.joml.Vector2dc;
import org.tilewright.aseprite.Aseprite;
import org.tilewright.model.Document;
import org.tilewright.model.Grid;
import org.tilewright.model.GridSheet;
import org.tilewright.model.ImageCut;
import org.tilewright.model.Material;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Project;
import org.tilewright.model.Scene;
import org.tilewright.model.Sheet;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.grid.Lattice;
import org.tilewright.model.grid.LayerSpace;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;
import org.tilewright.tiles.collision.Colliders;
import org.tilewright.tiles.collision.LayerPhysics;
import org.tilewright.tiles.collision.Polygons;
import org.tilewright.tiles.terrain.LayerEditor;
import org.tilewright.tiles.terrain.TerrainSet;

/**
 * A project's art, read when first needed and kept until it changes. What cannot be read becomes a {@link Problem}, and
 * never an exception. It belongs to the thread that owns the project's files.
 */
public final class Assets {
    /** As {@link Sheets#sourceAt} names the tiles of an Aseprite file, and {@link #frameOf} its frames. */
    private static final Pattern PART_OF_FILE = Pattern.compile("(?i)(.+\\.ase(?:prite)?)/(frame )?(-?\\d{1,10})");

    private final ProjectFiles files;
    private final Map<AssetPath, Optional<Pixels>> images = new HashMap<>();
    private final Map<AssetPath, Optional<String>> texts = new HashMap<>();
    private final Map<SheetRef, SheetArt> sheets = new HashMap<>();
    /** By the texture, and the columns and rows that it is cut into. */
    private final Map<List<Object>, MaterialSheet> materialSheets = new HashMap<>();

    private final Map<AssetPath, Problem> problems = new TreeMap<>();
    private final Visuals visuals = new Visuals(this);
    private final AsepriteSources aseprite = new AsepriteSources(this);
    private final LayerSheets layerSheets = new LayerSheets(this);

    /** By the tileset and the lattice. */
    private final Map<List<Object>, TerrainSet> terrains = new HashMap<>();

    private final Map<Tilemap, Colliders> colliders = new WeakHashMap<>();
    private final Prefabs prefabs;
    private Runnable problemListener = () -> {};

    private record MaterialSheet(GridSheet sheet, SheetArt art) {}

    public Assets(ProjectFiles files) {
        this.files = files;
        prefabs = new Prefabs(files, path -> document(path, Scene.class), aseprite::update, this::report);
    }

    public ProjectFiles files() {
        return files;
    }

    public AsepriteSources aseprite() {
        return aseprite;
    }

    public Visuals visuals() {
        return visuals;
    }

    /** What could not be read, of all that has been asked for. */
    public List<Problem> problems() {
        return List.copyOf(problems.values());
    }

    /** Sets who is told when {@link #problems} changes. */
    public void onProblems(Runnable listener) {
        problemListener = listener;
    }

    /** Drops what was made from a file, after it has changed on disk or in the model. */
    public void forget(AssetPath path) {
        images.remove(path);
        texts.remove(path);
        aseprite.forget(path).forEach(this::forget);
        List<SheetRef> stale = sheets.entrySet().stream()
                .filter(sheet -> sheet.getKey().tileset().equals(path)
                        || sheet.getValue().uses(path))
                .map(Map.Entry::getKey)
                .toList();
        if (!stale.isEmpty()) {
            layerSheets.forget(stale.stream().map(sheets::remove).collect(Collectors.toSet()));
        }
        terrains.keySet().removeIf(key -> key.contains(path));
        materialSheets.keySet().removeIf(key -> key.contains(path) || path.equals(ProjectFiles.SETTINGS));
        visuals.forget(path);
        prefabs.forget(path);
        if (problems.remove(path) != null) {
            problemListener.run();
        }
    }

    /** Every file that has been read or asked for, documents that loaded aside. */
    public Set<AssetPath> known() {
        Set<AssetPath> known = new TreeSet<>(images.keySet());
        known.addAll(texts.keySet());
        known.addAll(problems.keySet());
        known.addAll(aseprite.known());
        return known;
    }

    /** Brings the nodes that a scene's instances and Aseprite files show up to date. */
    public void expandInstances(DocumentResource scene) {
        prefabs.expand(scene);
        if (scene.document() instanceof Scene found) {
            aseprite.update(found.getRoot());
        }
    }

    /** The same for a copy of a scene's nodes. */
    public void expandInstances(Node root, AssetPath scene) {
        prefabs.expand(root, scene);
        aseprite.update(root);
    }

    /** What {@link #image} knows one of an Aseprite file's frames by. */
    static AssetPath frameOf(AssetPath file, int frame) {
        return new AssetPath(file.path() + "/frame " + frame);
    }

    /** Of an Aseprite file, the first frame. */
    public Optional<Pixels> image(AssetPath path) {
        Matcher part = PART_OF_FILE.matcher(path.path());
        if (part.matches()) {
            int number = Long.valueOf(part.group(3)).intValue();
            return aseprite.art(new AssetPath(part.group(1)))
                    .flatMap(art -> part.group(2) == null
                            ? art.strip(number)
                            : Optional.of(art)
                                    .filter(it -> number >= 0 && it.clamp(number) == number)
                                    .map(it -> it.frame(number)));
        }
        return images.computeIfAbsent(path, key -> {
            if (Aseprite.isNamed(path.fileName())) {
                return aseprite.art(path).map(art -> art.frame(0));
            }
            try {
                return Optional.of(ImageFiles.read(files.fileOf(path)));
            } catch (ProblemException e) {
                report(path, e.problem());
                return Optional.empty();
            }
        });
    }

    /** A file of UTF-8, such as a shader. */
    public Optional<String> text(AssetPath path) {
        return texts.computeIfAbsent(path, key -> {
            try {
                return Optional.of(new String(XmlReader.bytesOf(files.fileOf(path)), StandardCharsets.UTF_8)
                        .replaceFirst("^\uFEFF", ""));
            } catch (ProblemException e) {
                report(path, e.problem());
                return Optional.empty();
            }
        });
    }

    /** An image as it was last read, if it has been. */
    public Optional<Pixels> imageIfRead(AssetPath path) {
        return images.getOrDefault(path, Optional.empty());
    }

    public <T extends Document> Optional<T> document(AssetPath path, Class<T> type) {
        try {
            return problems.containsKey(path) && files.ifLoaded(path).isEmpty()
                    ? Optional.empty()
                    : Optional.of(files.load(path, type));
        } catch (ProblemException e) {
            report(path, e.problem());
            return Optional.empty();
        }
    }

    public Optional<Tileset> tileset(AssetPath path) {
        Optional<Tileset> tileset = document(path, Tileset.class);
        tileset.ifPresent(found -> aseprite.update(path, found));
        return tileset;
    }

    public Optional<Project> settings() {
        return document(ProjectFiles.SETTINGS, Project.class);
    }

    /** The grid and frames that the project has set for an image. */
    public Optional<ImageCut> cutOf(AssetPath image) {
        return settings()
                .flatMap(project -> project.getImages().stream()
                        .filter(cut -> cut.getImage().equals(image))
                        .findFirst());
    }

    /** The sheet in one of a layer's slots. */
    public Optional<Sheet> sheet(Tilemap layer, SheetRef ref) {
        return ref.equals(SheetRef.MATERIAL) ? materialSheet(layer).map(MaterialSheet::sheet) : sheet(ref);
    }

    /** A tileset's sheet. */
    public Optional<Sheet> sheet(SheetRef ref) {
        return tileset(ref.tileset())
                .flatMap(tileset -> tileset.getSheets().stream()
                        .filter(sheet -> sheet.getId().equals(ref.sheet()))
                        .findFirst());
    }

    private Optional<MaterialSheet> materialSheet(Tilemap layer) {
        Material material = layer.eContainer() instanceof Node node ? node.getMaterial() : null;
        if (material == null || material.getTexture() == null) {
            return Optional.empty();
        }
        AssetPath texture = material.getTexture();
        return image(texture)
                .map(pixels -> materialSheets.computeIfAbsent(
                        List.of(texture, material.getColumns(), material.getRows()), key -> {
                            GridSheet sheet = Cuts.sheetFor(material, pixels, cutOf(texture));
                            return new MaterialSheet(sheet, SheetArt.of(sheet, this::image));
                        }));
    }

    /** The art of a tileset's sheet. That the tileset lacks it is a problem. */
    public SheetArt art(SheetRef ref) {
        SheetArt art = artIfAny(ref);
        if (art == SheetArt.NONE && tileset(ref.tileset()).isPresent() && !problems.containsKey(ref.tileset())) {
            report(
                    ref.tileset(),
                    new Problem(
                            files.fileOf(ref.tileset()),
                            0,
                            "it has no sheet " + ref.sheet() + ", whose tiles are not shown"));
        }
        return art;
    }

    private SheetArt artIfAny(SheetRef ref) {
        return sheets.computeIfAbsent(
                ref,
                key -> sheet(ref)
                        .map(sheet -> SheetArt.of(sheet, this::image, this::cutOf))
                        .orElse(SheetArt.NONE));
    }

    /** A tile's collision polygons in the pixels of its own art, to draw over it in a palette. They may overlap. */
    public List<List<Vector2dc>> collisionOnArt(SheetRef ref, int address) {
        GridGeometry grid = GridGeometry.of(
                tileset(ref.tileset()).map(Tileset::getGrid).orElseGet(ModelFactory.eINSTANCE::createGrid));
        LayerArt art = new LayerArt(grid, List.of(art(ref)));
        int cell = Cell.of(1, address);
        return art.collisionPolygons(cell).stream()
                .map(polygon ->
                        Polygons.transformed(polygon, art.artToCell(cell).invert(new Matrix3x2d())))
                .toList();
    }

    /** A tileset's terrains, as they work on its own grid. */
    public TerrainSet terrains(AssetPath path) {
        return tileset(path)
                .map(found -> terrains(path, GridGeometry.of(found.getGrid()).lattice()))
                .orElse(TerrainSet.NONE);
    }

    /** A tileset's terrains, as they work on any grid. */
    public TerrainSet terrains(AssetPath path, Lattice lattice) {
        return terrains.computeIfAbsent(
                List.of(path, lattice),
                key -> tileset(path).map(found -> TerrainSet.of(found, lattice)).orElse(TerrainSet.NONE));
    }

    /** What writes tiles and terrains into a copy of a layer's content. */
    public LayerEditor editor(Tilemap layer) {
        GridGeometry geometry = GridGeometry.of(grid(layer));
        return new LayerEditor(
                LayerContent.of(layer),
                geometry,
                layer.isFilledBeyondBounds(),
                path -> terrains(path, geometry.lattice()));
    }

    public Colliders colliders(Tilemap layer) {
        return colliders(layer, LayerContent.of(layer));
    }

    /** A layer's colliders with some content, such as a preview. They are kept from one call to the next. */
    public Colliders colliders(Tilemap layer, LayerContent content) {
        LayerArt art = art(layer, content.slots());
        LayerPhysics physics = LayerPhysics.of(layer);
        Colliders known = colliders.get(layer);
        if (known == null || !known.isFor(art, physics)) {
            known = new Colliders(art, physics);
            colliders.put(layer, known);
        }
        return known.update(content.cells());
    }

    /** The art of a layer with these slots, which may be more than it has yet. */
    public LayerArt art(Tilemap layer, List<SheetRef> slots) {
        GridGeometry geometry = GridGeometry.of(grid(layer));
        return new LayerArt(
                geometry,
                slots.stream()
                        .map(ref -> layerSheets.of(layer, ref, flatArt(layer, ref), geometry))
                        .toList());
    }

    private SheetArt flatArt(Tilemap layer, SheetRef ref) {
        return ref.equals(SheetRef.MATERIAL)
                ? materialSheet(layer).map(MaterialSheet::art).orElse(SheetArt.NONE)
                : artIfAny(ref);
    }

    /** The grid in force: the layer's own, else its tileset's, else squares the size of its material's tiles. */
    public Grid grid(Tilemap layer) {
        return Optional.ofNullable(layer.getGrid())
                .or(() -> Optional.ofNullable(layer.getTileset())
                        .flatMap(this::tileset)
                        .map(Tileset::getGrid))
                .or(() -> materialSheet(layer).map(MaterialSheet::sheet).map(Sheets::gridFor))
                .orElseGet(ModelFactory.eINSTANCE::createGrid);
    }

    public LayerSpace space(Tilemap layer) {
        return LayerSpace.of(
                layer,
                GridGeometry.of(grid(layer)),
                Placement.of(Nodes.of(layer)).toWorld());
    }

    /** Lists a problem with a file until that file is {@link #forget forgotten}. */
    public void report(AssetPath path, Problem problem) {
        if (!problem.equals(problems.put(path, problem))) {
            problemListener.run();
        }
    }
}
