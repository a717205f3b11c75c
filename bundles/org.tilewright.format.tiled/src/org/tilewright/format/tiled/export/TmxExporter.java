package org.tilewright.format.tiled.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.IProgressMonitor;
import org.tilewright.assets.Assets;
import org.tilewright.format.Exporter;
import org.tilewright.model.Scene;
import org.tilewright.model.values.Numbers;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlContent;
import org.tilewright.model.xml.XmlElement;
import org.tilewright.model.xml.XmlWriter;

/** Writes a scene as a Tiled map in XML. */
public final class TmxExporter implements Exporter {
    @Override
    public Result write(Scene scene, Assets assets, Path target, IProgressMonitor monitor) throws ProblemException {
        return new MapWriter(scene, new Output(assets, target)).write(monitor, map -> {
            XmlWriter xml = new XmlWriter();
            write(map, xml);
            return xml.toBytes();
        });
    }

    private static void write(Element element, XmlWriter xml) {
        if (element.content() instanceof String text && !text.isEmpty()) {
            List<XmlElement.Attribute> attributes = new ArrayList<>();
            element.attributes()
                    .forEach((key, value) -> attributes.add(new XmlElement.Attribute(key, text(element, value))));
            xml.copy(new XmlElement(element.name(), attributes, List.of(new XmlContent.Text(text)), Path.of(""), 0));
            return;
        }
        xml.start(element.name());
        element.attributes().forEach((key, value) -> xml.attribute(key, text(element, value)));
        if (element.content() instanceof int[][] rows) {
            for (int y = 0; y < rows.length; y++) {
                xml.lines(List.of(Arrays.stream(rows[y])
                        .mapToObj(Integer::toUnsignedString)
                        .collect(Collectors.joining(",", "", y + 1 < rows.length ? "," : ""))));
            }
        }
        element.children().forEach(child -> write(child, xml));
        xml.end();
    }

    private static String text(Element owner, Object value) {
        return switch (value) {
            case Boolean flag when !owner.name().equals("property") -> flag ? "1" : "0";
            case Double number -> Numbers.format(number);
            case List<?> numbers -> numbers.stream().map(String::valueOf).collect(Collectors.joining(","));
            default -> value.toString();
        };
    }
}
