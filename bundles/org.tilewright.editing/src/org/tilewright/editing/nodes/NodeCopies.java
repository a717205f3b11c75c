package org.tilewright.editing.nodes;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.CellProperty;
import org.tilewright.model.files.Documents;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.values.Ids;
import org.tilewright.model.values.NodeRef;
import org.tilewright.model.values.ProblemException;

/** Copies of nodes, with ids of their own. References among the copied nodes lead to the copies. */
public final class NodeCopies {
    private static final Path CLIPBOARD = Path.of("clipboard.scene");

    private NodeCopies() {}

    static List<Node> of(List<Node> originals) {
        List<Node> copies = List.copyOf(EcoreUtil.copyAll(originals));
        Map<String, String> newIds = new HashMap<>();
        List<Node> all =
                copies.stream().flatMap(copy -> Nodes.subtree(copy).stream()).toList();
        for (Node node : all) {
            node.setId(newIds.computeIfAbsent(node.getId(), old -> Ids.random()));
        }
        for (Node node : all) {
            Nodes.parts(node).forEach(part -> relink(part, newIds));
        }
        return copies;
    }

    private static void relink(EObject part, Map<String, String> newIds) {
        for (EAttribute attribute : part.eClass().getEAllAttributes()) {
            if (part.eGet(attribute) instanceof NodeRef link) {
                part.eSet(attribute, new NodeRef(newIds.getOrDefault(link.id(), link.id())));
            }
        }
        if (part instanceof Tilemap layer) {
            layer.setCells(CellProperty.editAll(layer.getCells(), property -> relink(property, newIds)));
        }
    }

    /** Copies with no parent, whose own transforms put them where the originals are in the world. */
    static List<Node> inWorld(List<Node> originals) {
        List<Node> copies = of(originals);
        IntStream.range(0, copies.size())
                .forEach(i -> Transforms.restore(copies.get(i), Placement.of(originals.get(i))));
        return copies;
    }

    /** Nodes as the text of a scene that holds them, for the clipboard. */
    public static String toText(List<Node> nodes) throws ProblemException {
        Scene scene = ModelFactory.eINSTANCE.createScene();
        scene.setRoot(Nodes.create("Clipboard"));
        scene.getRoot().getChildren().addAll(inWorld(NodeEdits.outermost(nodes)));
        return new String(Documents.write(scene, CLIPBOARD), StandardCharsets.UTF_8);
    }

    /** Whether text looks like what {@link #toText} writes. */
    public static boolean isNodes(String text) {
        return text.startsWith("<?xml") && text.contains("<scene format=");
    }

    static List<Node> fromText(String text) throws ProblemException {
        Scene scene = (Scene) Documents.read(text.getBytes(StandardCharsets.UTF_8), CLIPBOARD);
        return of(scene.getRoot().getChildren());
    }
}
