package org.tilewright.editing.nodes;

import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.assets.Assets;
import org.tilewright.model.Camera;
import org.tilewright.model.Marker;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.files.AttributeText;
import org.tilewright.model.tree.Nodes;

/**
 * Keeps a scene's pixels to a unit the same as its layers', so that sprites beside them have pixels of the same size.
 */
public final class PixelSize {
    private PixelSize() {}

    /**
     * Makes a change to a layer's art or grid. If the scene's pixel size was the layers' or nothing showed it yet, and
     * the layers agree on one afterwards, the scene takes that. Call it inside an edit.
     */
    public static void keep(Tilemap layer, Assets assets, Runnable change) {
        if (!(EcoreUtil.getRootContainer(layer) instanceof Scene scene)) {
            change.run();
            return;
        }
        boolean following = isBlank(scene) || sizesIn(scene, assets).equals(Set.of(scene.getPixelsPerUnit()));
        change.run();
        Set<Double> sizes = sizesIn(scene, assets);
        if (following && sizes.size() == 1) {
            EAttribute attribute = ModelPackage.Literals.SCENE__PIXELS_PER_UNIT;
            scene.setPixelsPerUnit(
                    Math.clamp(sizes.iterator().next(), AttributeText.min(attribute), AttributeText.max(attribute)));
        }
    }

    /** Whether a scene has no art yet. */
    static boolean isBlank(Scene scene) {
        return Nodes.subtree(scene.getRoot()).stream()
                .flatMap(node -> node.getComponents().stream())
                .allMatch(each -> each instanceof Marker
                        || each instanceof Camera
                        || each instanceof Tilemap layer && layer.getCells().isEmpty());
    }

    private static Set<Double> sizesIn(Scene scene, Assets assets) {
        return Nodes.layers(scene.getRoot()).stream()
                .filter(layer -> layer.getTileset() != null || layer.getGrid() != null)
                .map(layer -> assets.grid(layer).getCellWidth() / layer.getCellSize())
                .collect(Collectors.toSet());
    }
}
