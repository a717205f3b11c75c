package org.tilewright.editing;

import java.util.Map;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.tilewright.model.ModelPackage;

/** How much a change may have altered. Each takes in those before it. */
public enum Reach {
    /** Layers' cells and bounds. */
    CELLS,
    /** Where nodes are, and how they are turned and scaled. */
    PLACES,
    ANYTHING;

    private static final Map<EStructuralFeature, Reach> NARROW = Map.of(
            ModelPackage.Literals.TILEMAP__CELLS,
            CELLS,
            ModelPackage.Literals.TILEMAP__PAINTED,
            CELLS,
            ModelPackage.Literals.TILEMAP__BOUNDS,
            CELLS,
            ModelPackage.Literals.NODE__X,
            PLACES,
            ModelPackage.Literals.NODE__Y,
            PLACES,
            ModelPackage.Literals.NODE__ROTATION,
            PLACES,
            ModelPackage.Literals.NODE__SCALE_X,
            PLACES,
            ModelPackage.Literals.NODE__SCALE_Y,
            PLACES);

    Reach with(Object feature) {
        Reach own = NARROW.getOrDefault(feature, ANYTHING);
        return own.compareTo(this) > 0 ? own : this;
    }
}
