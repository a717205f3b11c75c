package org.tilewright.format.tiled;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector2d;
import org.tilewright.assets.Typesetter;
import org.tilewright.format.ImportedNodes;
import org.tilewright.model.Alignment;
import org.tilewright.model.Label;
import org.tilewright.model.MarkerShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.files.AttributeText;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.values.Rgba;
import org.tilewright.model.xml.XmlElement;

/** A text object: its box on the node, and its words as a label on a node inside that. */
record TextObject(XmlElement object, XmlElement text) {
    /** What Tiled calls the plain font, on various systems. */
    private static final Set<String> PLAIN_FAMILIES = Set.of("sans-serif", "Sans Serif", "Sans");

    /** Text stands upright on every orientation. */
    void place(Node node, ImportedNodes nodes, MapSpace space) throws ProblemException {
        double width = Math.abs(Attributes.pixels(object, "width"));
        double height = Math.abs(Attributes.pixels(object, "height"));
        double degrees = Attributes.pixels(object, "rotation");
        Vector2d centre =
                ObjectShape.turned(new Vector2d(width / 2, height / 2), degrees).add(space.place(object));
        nodes.move(node, centre.x, centre.y);
        node.setRotation(0 - degrees);
        nodes.mark(node, MarkerShape.RECTANGLE, width, height);
        Label label = label(width);
        double down = Math.max(0, List.of("top", "center", "bottom").indexOf(text.attribute("valign", "top"))) / 2.0;
        double top = down == 0 ? 0 : Math.rint(down * (height - Typesetter.heightOf(label)));
        Node words = nodes.add(node, "text " + node.getId(), "Text");
        nodes.move(words, (label.getAlign().getValue() - 1) * width / 2, top - height / 2);
        words.setTint(Attributes.color(text, "color").orElse(new Rgba(0, 0, 0, 255)));
        words.setMaterial(ModelFactory.eINSTANCE.createMaterial());
        words.getMaterial().setSmooth(true);
        words.getComponents().add(label);
    }

    private Label label(double width) throws ProblemException {
        Label label = ModelFactory.eINSTANCE.createLabel();
        label.setText(text.text());
        label.setSize(Math.min(512, text.whole("pixelsize", 1, Integer.MAX_VALUE, 16)));
        text.attribute("fontfamily")
                .filter(name -> !PLAIN_FAMILIES.contains(name))
                .ifPresent(label::setFamily);
        Optional.ofNullable(Alignment.get(text.attribute("halign", "left"))).ifPresent(label::setAlign);
        label.setJustify(text.attribute("halign", "").equals("justify"));
        if (Attributes.flag(text, "wrap", false)) {
            label.setWrapWidth((int) Math.min(width, AttributeText.max(ModelPackage.Literals.LABEL__WRAP_WIDTH)));
        }
        label.setBold(Attributes.flag(text, "bold", false));
        label.setItalic(Attributes.flag(text, "italic", false));
        label.setUnderline(Attributes.flag(text, "underline", false));
        label.setStrikeout(Attributes.flag(text, "strikeout", false));
        return label;
    }
}
