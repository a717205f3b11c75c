package org.tilewright.model.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.model.Document;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.OpaqueComponent;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellText;
import org.tilewright.model.tree.Features;
import org.tilewright.model.xml.XmlContent;
import org.tilewright.model.xml.XmlElement;
import org.tilewright.model.xml.XmlWriter;

/** Writes a document as XML, in the model's order and without the values that are defaults. */
final class DocumentWriter {
    private final XmlWriter xml = new XmlWriter();
    private final Set<String> ids = new HashSet<>();

    private DocumentWriter() {}

    /** @throws IllegalArgumentException if the document holds something that could not be read back */
    static byte[] write(EObject object) {
        DocumentWriter writer = new DocumentWriter();
        writer.object(
                object,
                object.eContainer() == null
                        ? ModelPackage.eINSTANCE
                        : object.eContainer().eClass().getEPackage());
        return writer.xml.toBytes();
    }

    private void object(EObject object, EPackage enclosing) {
        if (object instanceof OpaqueComponent unknown) {
            xml.copy(unknown.getXml());
            return;
        }
        String id = EcoreUtil.getID(object);
        if (id != null && !ids.add(id)) {
            throw new IllegalArgumentException("the id \"" + id + "\" is used twice");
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
            xml.start(feature.getName());
            xml.lines(CellText.lines(cells));
            xml.end();
        } else if (feature instanceof EAttribute attribute) {
            List<XmlContent> text = List.of(new XmlContent.Text(text(attribute, value)));
            xml.copy(new XmlElement(feature.getName(), List.of(), text, Path.of(""), 0));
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
