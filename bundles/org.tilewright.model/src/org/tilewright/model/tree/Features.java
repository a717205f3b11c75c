package org.tilewright.model.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.InternalEList;
import org.tilewright.model.values.AssetPath;

/** Typed access to EMF's reflective values. */
public final class Features {
    private Features() {}

    /** The live list of a many-valued feature. */
    @SuppressWarnings("unchecked")
    public static InternalEList<Object> list(EObject owner, EStructuralFeature feature) {
        return (InternalEList<Object>) owner.eGet(feature);
    }

    /** The values of any feature: none, one or many. */
    public static List<Object> values(EObject owner, EStructuralFeature feature) {
        if (feature.isMany()) {
            return list(owner, feature);
        }
        Object value = owner.eGet(feature);
        return value == null ? List.of() : List.of(value);
    }

    /** An object and all that it contains, in tree order. */
    public static List<EObject> tree(EObject root) {
        List<EObject> all = new ArrayList<>(List.of(root));
        root.eAllContents().forEachRemaining(all::add);
        return all;
    }

    /** Passes every asset path in a tree through a mapping, and sets those that it changes. */
    public static void replacePaths(EObject root, UnaryOperator<AssetPath> mapping) {
        for (EObject object : tree(root)) {
            for (EAttribute attribute : object.eClass().getEAllAttributes()) {
                if (object.eGet(attribute) instanceof AssetPath old) {
                    AssetPath mapped = mapping.apply(old);
                    if (!mapped.equals(old)) {
                        object.eSet(attribute, mapped);
                    }
                }
            }
        }
    }
}
