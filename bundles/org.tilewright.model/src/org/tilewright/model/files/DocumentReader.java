package org.tilewright.model.files;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.model.Document;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.OpaqueComponent;
import org.tilewright.model.cells.CellText;
import org.tilewright.model.cells.DamagedCellsException;
import org.tilewright.model.components.Components;
import org.tilewright.model.tree.Features;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;

/** Makes a document from XML. Whatever it could not write back again is an error, so nothing is silently lost. */
final class DocumentReader {
    private final Set<String> ids = new HashSet<>();

    private DocumentReader() {}

    static Document read(XmlElement root, FileKind kind) throws ProblemException {
        String expected = Elements.nameOf(kind.type());
        if (!root.name().equals(expected)) {
            throw root.problem("expected <" + expected + "> but found <" + root.name() + ">");
        }
        int format = root.whole(Elements.FORMAT, 1, Integer.MAX_VALUE);
        if (format > FileKind.FORMAT) {
            throw root.problem("a newer Tilewright saved this file in format " + format
                    + ", and this one reads up to format " + FileKind.FORMAT + "; update Tilewright to open it");
        }
        return (Document) new DocumentReader().object(root, kind.type());
    }

    static EObject readPart(XmlElement element, EObject parent) throws ProblemException {
        return new DocumentReader().childObject(element, parent);
    }

    private EObject object(XmlElement element, EClass type) throws ProblemException {
        EObject object = EcoreUtil.create(type);
        readAttributes(element, object);
        if (!element.text().isBlank()) {
            String stray = element.text().strip().lines().findFirst().orElse("");
            throw element.problem(
                    "<" + element.name() + "> has stray text: " + stray.substring(0, Math.min(40, stray.length())));
        }
        Set<EStructuralFeature> seen = new HashSet<>();
        for (XmlElement child : element.children()) {
            readChild(child, object, seen);
        }
        for (EReference containment : type.getEAllContainments()) {
            if (containment.isRequired() && !object.eIsSet(containment)) {
                String needed = Elements.nameOf(containment.getEReferenceType());
                throw element.problem("<" + element.name() + "> needs a <" + needed + ">");
            }
        }
        String id = EcoreUtil.getID(object);
        if (id != null && !ids.add(id)) {
            throw element.problem("the id \"" + id + "\" is used twice");
        }
        return object;
    }

    private static void readAttributes(XmlElement element, EObject object) throws ProblemException {
        for (XmlElement.Attribute given : element.attributes()) {
            String name = given.name();
            if (object.eClass().getEStructuralFeature(name) instanceof EAttribute attribute
                    && !Elements.isWrittenAsElement(attribute)) {
                object.eSet(attribute, element.parsed(name, text -> AttributeText.parse(attribute, text)));
            } else if (!name.equals(object instanceof Document ? Elements.FORMAT : Elements.NAMESPACE)) {
                throw element.problem("<" + element.name() + "> cannot have the attribute " + name);
            }
        }
        for (EAttribute attribute : object.eClass().getEAllAttributes()) {
            if (attribute.isRequired() && !Elements.isWrittenAsElement(attribute)) {
                element.required(attribute.getName());
            }
        }
    }

    private void readChild(XmlElement child, EObject parent, Set<EStructuralFeature> seen) throws ProblemException {
        EStructuralFeature feature;
        Object value;
        if (child.attributes().isEmpty()
                && parent.eClass().getEStructuralFeature(child.name()) instanceof EAttribute attribute
                && Elements.isWrittenAsElement(attribute)) {
            feature = attribute;
            value = valueOf(child, attribute);
        } else {
            EObject object = childObject(child, parent);
            feature = Elements.containmentFor(parent.eClass(), object.eClass())
                    .orElseThrow(() -> misplaced(child, parent));
            value = object;
        }
        if (feature.isMany()) {
            // The object is new, so the list need not scan itself for it.
            Features.list(parent, feature).addUnique(value);
        } else if (seen.add(feature)) {
            parent.eSet(feature, value);
        } else {
            throw child.problem("<" + Elements.nameOf(parent.eClass()) + "> can have only one <" + child.name() + ">");
        }
    }

    private EObject childObject(XmlElement child, EObject parent) throws ProblemException {
        Optional<String> namespace = child.attribute(Elements.NAMESPACE);
        Optional<EPackage> owner = namespace.isPresent()
                ? Components.packageOf(namespace.get())
                : Optional.of(parent.eClass().getEPackage());
        Optional<EClass> type = owner.flatMap(found -> Elements.typeOf(found, child.name()));
        if (type.isPresent()
                && Elements.containmentFor(parent.eClass(), type.get()).isPresent()) {
            return object(child, type.get());
        }
        if (child.attributes().stream().noneMatch(each -> each.name().startsWith(Elements.NAMESPACE))) {
            throw misplaced(child, parent);
        }
        OpaqueComponent unknown = ModelFactory.eINSTANCE.createOpaqueComponent();
        unknown.setXml(child);
        return unknown;
    }

    private static Object valueOf(XmlElement element, EAttribute attribute) throws ProblemException {
        if (!element.children().isEmpty()) {
            throw element.problem("<" + element.name() + "> can hold only text");
        }
        try {
            return attribute.isMany()
                    ? AttributeText.parse(attribute, element.text())
                    : CellText.parse(element.text(), element.file().toString(), element.line());
        } catch (DamagedCellsException e) {
            throw new ProblemException(e.problem());
        } catch (IllegalArgumentException e) {
            throw element.problem("<" + element.name() + ">: " + e.getMessage());
        }
    }

    private static ProblemException misplaced(XmlElement child, EObject parent) {
        return child.problem("<" + child.name() + "> does not belong in <" + Elements.nameOf(parent.eClass()) + ">");
    }
}
