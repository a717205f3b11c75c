package org.tilewright.model.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.model.Document;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.OpaqueComponent;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.tree.Features;
import org.tilewright.model.xml.XmlContent;
import org.tilewright.model.xml.XmlElement;
import org.tilewright.model.xml.XmlWriter;

/** Writes a document as XML, in the model's order and without the values that are defaults. */
final class DocumentWriter {
    private final StringBuilder text = new StringBuilder();
    private final List<String> ids = new ArrayList<>();
    private final List<Piece> pieces = new ArrayList<>();
    private final XmlWriter xml;
    private final Map<EObject, Written> known;

    private DocumentWriter(int depth, Map<EObject, Written> known) {
        xml = new XmlWriter(text, depth);
        this.known = known;
    }

    /** @throws IllegalArgumentException if the document holds something that could not be read back */
    static byte[] write(EObject object) {
        return write(object, new IdentityHashMap<>()).toBytes(UnaryOperator.identity());
    }

    /** @param known the nodes that were written before and have not changed since, to which the others are added */
    static Written write(EObject object, Map<EObject, Written> known) {
        return write(
                object,
                object.eContainer() == null
                        ? ModelPackage.eINSTANCE
                        : object.eContainer().eClass().getEPackage(),
                0,
                known);
    }

    private static Written write(EObject object, EPackage enclosing, int depth, Map<EObject, Written> known) {
        DocumentWriter writer = new DocumentWriter(depth, known);
        writer.object(object, enclosing);
        writer.endText();
        return new Written(depth, List.copyOf(writer.pieces));
    }

    private void endText() {
        xml.startContent();
        if (!text.isEmpty()) {
            pieces.add(new Written.Text(text.toString(), List.copyOf(ids)));
            text.setLength(0);
            ids.clear();
        }
    }

    private void node(Node node, EPackage enclosing) {
        Written written = known.get(node);
        if (written == null || written.depth() != xml.depth()) {
            written = write(node, enclosing, xml.depth(), known);
            known.put(node, written);
        }
        endText();
        pieces.add(written);
    }

    private void object(EObject object, EPackage enclosing) {
        if (object instanceof OpaqueComponent unknown) {
            xml.copy(unknown.getXml());
            return;
        }
        String id = EcoreUtil.getID(object);
        if (id != null) {
            ids.add(id);
        }
        EClass type = object.eClass();
        xml.start(Elements.nameOf(type));
        if (object instanceof Document) {
            xml.attribute(Elements.FORMAT, String.valueOf(FileKind.FORMAT));
        }
        if (type.getEPackage() != enclosing) {
            xml.attribute(Elements.NAMESPACE, type.getEPackage().getNsURI());
        }
        List<EStructuralFeature> asElements = new ArrayList<>();
        for (EStructuralFeature feature : type.getEAllStructuralFeatures()) {
            if (feature.isTransient() || !feature.isRequired() && !object.eIsSet(feature)) {
                continue;
            }
            if (object.eGet(feature) == null) {
                throw new IllegalArgumentException(type.getName() + " has no " + feature.getName());
            }
            if (feature instanceof EAttribute attribute && !Elements.isWrittenAsElement(attribute)) {
                xml.attribute(attribute.getName(), text(attribute, object.eGet(attribute)));
            } else {
                asElements.add(feature);
            }
        }
        for (EStructuralFeature feature : asElements) {
            for (Object value : Features.values(object, feature)) {
                element(type, feature, value);
            }
        }
        xml.end();
    }

    private void element(EClass owner, EStructuralFeature feature, Object value) {
        if (value instanceof CellGrid cells) {
            endText();
            pieces.add(new Written.Cells(feature.getName(), xml.depth(), cells));
        } else if (value instanceof Node child && feature == ModelPackage.Literals.NODE__CHILDREN) {
            node(child, owner.getEPackage());
        } else if (feature instanceof EAttribute attribute) {
            List<XmlContent> content = List.of(new XmlContent.Text(text(attribute, value)));
            xml.copy(new XmlElement(feature.getName(), List.of(), content, Path.of(""), 0));
        } else if (value instanceof EObject child
                && Elements.containmentFor(owner, child.eClass()).equals(Optional.of(feature))) {
            object(child, owner.getEPackage());
        } else {
            throw new IllegalArgumentException(
                    owner.getName() + "." + feature.getName() + " is not the first containment of its type");
        }
    }

    /** Reads the text back, so that no file is written that would then be refused. */
    private static String text(EAttribute attribute, Object value) {
        try {
            String text = AttributeText.format(attribute, value);
            AttributeText.parse(attribute, text);
            return text;
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(attribute.getName() + " is " + value + ": " + e.getMessage(), e);
        }
    }
}
