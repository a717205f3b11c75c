package org.tilewright.editing.nodes;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Matrix3x2d;
import org.joml.Vector2dc;
import org.tilewright.aseprite.Aseprite;
import org.tilewright.assets.Assets;
import org.tilewright.assets.Cuts;
import org.tilewright.assets.ImageFiles;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.aseprite.AsepriteEdits;
import org.tilewright.model.Instance;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;

/**
 * The commands that change which nodes a scene has, and where in its tree. Each is one step, and selects its result.
 */
public final class NodeEdits {
    /** Well within what a file may nest. */
    public static final int MAX_DEPTH = 200;
    /** How far in front of everything else a new layer or picture goes. */
    private static final double DEPTH_STEP = 0.1;

    private final SceneSession session;

    public NodeEdits(SceneSession session) {
        this.session = session;
    }

    private Node root() {
        return session.scene().getRoot();
    }

    /** Those of some nodes that have no ancestor among them, in tree order. */
    static List<Node> outermost(List<Node> nodes) {
        Set<Node> all = Set.copyOf(nodes);
        return nodes.size() < 2
                ? List.copyOf(nodes)
                : Placement.inTreeOrder(Nodes.lineage(nodes.getFirst()).getLast(), all::contains).stream()
                        .map(Placement::node)
                        .filter(node -> Nodes.lineage(node).stream().skip(1).noneMatch(all::contains))
                        .toList();
    }

    /** Those of some nodes that can be taken from their place: not the root, and none that an instance shows. */
    public List<Node> removable(List<Node> nodes) {
        return outermost(nodes.stream()
                .filter(node -> node != root() && !Nodes.isInstanced(node))
                .toList());
    }

    /** Where a new node goes: into the selected group, else beside the selected node, else under the root. */
    private Node parentForNew() {
        return session.selection().stream()
                .flatMap(node -> Nodes.lineage(node).stream())
                .filter(node -> !Nodes.isInstanced(node) && NodeKind.of(node) == NodeKind.GROUP)
                .findFirst()
                .orElse(root());
    }

    /** Adds a node at a point of the world, in front of the others. A layer goes at the origin, like the active one. */
    public void add(Node node, Vector2dc world) {
        Node parent = parentForNew();
        if (!fits(parent, List.of(node))) {
            return;
        }
        Optional<Tilemap> layer = Nodes.component(node, Tilemap.class);
        double front = Placement.inTreeOrder(root()).stream()
                .filter(placed -> Nodes.component(placed.node(), Tilemap.class).isPresent())
                .mapToDouble(Placement::z)
                .max()
                .orElse(-DEPTH_STEP);
        node.setName(freeName(node.getName(), parent));
        layer.ifPresent(fresh -> session.activeLayer().ifPresent(model -> copySettings(model, fresh)));
        edit("Add " + NodeKind.of(node).label(), List.of(node), () -> {
            parent.getChildren().add(node);
            if (!node.getComponents().isEmpty()) {
                Transforms.set(
                        node,
                        ModelPackage.Literals.NODE__Z,
                        front + DEPTH_STEP - Placement.of(parent).z());
            }
            if (layer.isEmpty() && !node.getComponents().isEmpty()) {
                Transforms.moveTo(node, world);
            }
        });
    }

    private static void copySettings(Tilemap from, Tilemap to) {
        to.setTileset(from.getTileset());
        to.setCellSize(from.getCellSize());
        to.setBounds(from.getBounds());
        to.setGrid(from.getGrid() == null ? null : EcoreUtil.copy(from.getGrid()));
    }

    /** Adds an image as a sprite, or a scene as an instance. */
    public void place(AssetPath asset, Vector2dc world) {
        if (Aseprite.isNamed(asset.fileName())) {
            placeAseprite(asset, world);
            return;
        }
        boolean image = ImageFiles.isImage(asset.fileName());
        if (!image && contains(asset, new HashSet<>())) {
            session.say(asset.fileName() + " cannot be placed here: that would put this scene inside itself.");
            return;
        }
        Node node = (image ? NodeKind.SPRITE : NodeKind.INSTANCE).create();
        node.setName(image ? Cuts.plainName(asset) : asset.stem());
        if (image) {
            node.getMaterial().setTexture(asset);
            Assets assets = session.project().assets();
            assets.image(asset).ifPresent(pixels -> Cuts.cutByName(node.getMaterial(), pixels, assets.cutOf(asset)));
        }
        Nodes.component(node, Instance.class).ifPresent(instance -> instance.setScene(asset));
        session.project().history().edit("Add " + NodeKind.of(node).label(), () -> {
            if (!image && PixelSize.isBlank(session.scene())) {
                session.project()
                        .assets()
                        .document(asset, Scene.class)
                        .ifPresent(level -> session.scene().setPixelsPerUnit(level.getPixelsPerUnit()));
            }
            add(node, world);
        });
    }

    private boolean contains(AssetPath scene, Set<AssetPath> seen) {
        return scene.equals(session.resource().path())
                || seen.add(scene)
                        && session.project().assets().document(scene, Scene.class).stream()
                                .flatMap(found -> Nodes.subtree(found.getRoot()).stream())
                                .flatMap(node -> Nodes.component(node, Instance.class).stream())
                                .anyMatch(
                                        instance -> instance.getScene() != null && contains(instance.getScene(), seen));
    }

    /** A file with tilemaps has its top-left corner on the point. */
    private void placeAseprite(AssetPath asset, Vector2dc world) {
        try {
            Node node = new AsepriteEdits(session.project()).nodeFor(asset);
            session.project().history().edit("Add " + asset.fileName(), () -> {
                add(node, world);
                if (node.eContainer() != null) {
                    session.project().assets().aseprite().update(node);
                }
            });
        } catch (ProblemException e) {
            session.say(asset.fileName() + ": " + e.problem().message());
        }
    }

    public void delete(List<Node> nodes) {
        List<Node> doomed = removable(nodes);
        edit("Delete", List.of(), () -> doomed.forEach(EcoreUtil::remove));
    }

    public void duplicate(List<Node> nodes) {
        List<Node> originals = removable(nodes);
        List<Node> copies = NodeCopies.of(originals);
        edit("Duplicate", copies, () -> {
            for (int i = 0; i < copies.size(); i++) {
                Node parent = (Node) originals.get(i).eContainer();
                copies.get(i).setName(freeName(copies.get(i).getName(), parent));
                parent.getChildren().add(parent.getChildren().indexOf(originals.get(i)) + 1, copies.get(i));
            }
        });
    }

    /** Adds the nodes that {@link NodeCopies#toText} wrote, where they were in the world. */
    public void paste(String text) throws ProblemException {
        List<Node> nodes = NodeCopies.fromText(text);
        Node parent = parentForNew();
        List<Placement> places = nodes.stream().map(Placement::of).toList();
        if (fits(parent, nodes)) {
            edit(
                    "Paste",
                    nodes,
                    () -> places.forEach(was -> {
                        was.node().setName(freeName(was.node().getName(), parent));
                        parent.getChildren().add(was.node());
                        Transforms.restore(was.node(), was);
                    }));
        }
    }

    public boolean canMove(List<Node> nodes, Node parent) {
        List<Node> moving = removable(nodes);
        return !moving.isEmpty() && !Nodes.isInstanced(parent) && Collections.disjoint(moving, Nodes.lineage(parent));
    }

    /**
     * Moves nodes under a parent, before one of its children or else last. They stay where they are in the world.
     * Layers that change places among their siblings trade depths too, since depth decides what is in front.
     */
    public void move(List<Node> nodes, Node parent, Optional<Node> before) {
        List<Node> moving = removable(nodes);
        if (!canMove(nodes, parent) || !fits(parent, moving)) {
            return;
        }
        Optional<Node> next = parent.getChildren().stream()
                .dropWhile(child -> !before.equals(Optional.of(child)))
                .filter(child -> !moving.contains(child))
                .findFirst();
        List<Double> depths = layersIn(parent).stream().map(Node::getZ).toList();
        boolean reordering = moving.stream().allMatch(node -> node.eContainer() == parent);
        edit(reordering ? "Reorder" : "Reparent", moving, () -> {
            for (Node node : moving) {
                Placement was = Placement.of(node);
                EcoreUtil.remove(node);
                parent.getChildren()
                        .add(
                                next.map(parent.getChildren()::indexOf)
                                        .orElse(parent.getChildren().size()),
                                node);
                if (!reordering) {
                    Transforms.restore(node, was);
                }
            }
            if (reordering && depths.equals(depths.stream().sorted().toList())) {
                IntStream.range(0, depths.size())
                        .forEach(i -> layersIn(parent).get(i).setZ(depths.get(i)));
            }
        });
    }

    private static List<Node> layersIn(Node parent) {
        return parent.getChildren().stream()
                .filter(child -> NodeKind.of(child) == NodeKind.TILEMAP)
                .toList();
    }

    /** Writes nodes as a new scene, and puts an instance of it in their place. Undoing that leaves the file. */
    public AssetPath makePrefab(List<Node> nodes, String name) throws ProblemException {
        List<Node> originals = removable(nodes);
        Node first = originals.getFirst();
        Placement anchor = Placement.of(first);
        Scene prefab = ModelFactory.eINSTANCE.createScene();
        prefab.setPixelsPerUnit(session.scene().getPixelsPerUnit());
        prefab.setRoot(Nodes.create(name));
        for (Node copy : NodeCopies.inWorld(originals)) {
            copy.setX(Transforms.tidy(copy.getX() - anchor.origin().x));
            copy.setY(Transforms.tidy(copy.getY() - anchor.origin().y));
            copy.setZ(Transforms.tidy(copy.getZ() - anchor.z()));
            prefab.getRoot().getChildren().add(copy);
        }
        if (originals.size() == 1) {
            prefab.setRoot(prefab.getRoot().getChildren().getFirst());
        }
        AssetPath path = session.project().files().create(AssetPath.named("prefabs", name, "scene"), prefab);
        Node holder = NodeKind.INSTANCE.create();
        holder.setName(name);
        // References to the first node now mean the instance.
        holder.setId(first.getId());
        Nodes.component(holder, Instance.class).orElseThrow().setScene(path);
        edit("Make Prefab", List.of(holder), () -> {
            EcoreUtil.replace(first, holder);
            originals.forEach(EcoreUtil::remove);
            Matrix3x2d upright = new Matrix3x2d().translation(anchor.origin());
            Transforms.restore(
                    holder, new Placement(holder, upright, anchor.z(), anchor.color(), anchor.blend(), true, null));
        });
        return path;
    }

    private boolean fits(Node parent, List<Node> nodes) {
        int deepest = nodes.stream().mapToInt(NodeEdits::height).max().orElse(0);
        if (Nodes.lineage(parent).size() + deepest > MAX_DEPTH) {
            session.say("Nodes cannot be nested more than " + MAX_DEPTH + " deep.");
            return false;
        }
        return true;
    }

    private static int height(Node node) {
        return 1 + node.getChildren().stream().mapToInt(NodeEdits::height).max().orElse(0);
    }

    private static String freeName(String wanted, Node parent) {
        Set<String> taken = parent.getChildren().stream().map(Node::getName).collect(Collectors.toSet());
        String stem = wanted.replaceFirst(" \\d+$", "");
        String name = wanted;
        for (int number = 2; taken.contains(name); number++) {
            name = stem + " " + number;
        }
        return name;
    }

    private void edit(String label, List<Node> result, Runnable change) {
        session.project().history().edit(label, change);
        session.select(result);
    }
}
