package org.tilewright.model.files;

import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EReference;
import org.tilewright.model.ModelPackage;

/**
 * How the model maps to XML elements. An object's element is named after its class, and a plugin's has its package's
 * URI as {@code xmlns}. It goes into the first containment of its parent that can hold it.
 */
final class Elements {
    static final String NAMESPACE = "xmlns";
    static final String FORMAT = "format";

    private Elements() {}

    static String nameOf(EClass type) {
        return Character.toLowerCase(type.getName().charAt(0)) + type.getName().substring(1);
    }

    static Optional<EClass> typeOf(EPackage owner, String name) {
        String className = Character.toUpperCase(name.charAt(0)) + name.substring(1);
        return owner.getEClassifier(className) instanceof EClass type
                        && !type.isAbstract()
                        && type != ModelPackage.Literals.OPAQUE_COMPONENT
                        && nameOf(type).equals(name)
                ? Optional.of(type)
                : Optional.empty();
    }

    static Optional<EReference> containmentFor(EClass parent, EClass child) {
        for (EReference containment : parent.getEAllContainments()) {
            if (containment.getEReferenceType().isSuperTypeOf(child)) {
                return Optional.of(containment);
            }
        }
        return Optional.empty();
    }

    /** Whether an attribute is written as child elements, named after it, rather than in the start tag. */
    static boolean isWrittenAsElement(EAttribute attribute) {
        return attribute.isMany() || attribute.getEType() == ModelPackage.Literals.CELL_GRID;
    }
}
