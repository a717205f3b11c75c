package org.tilewright.ui.play;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.lua.assist.Default;
import org.tilewright.model.Component;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Property;
import org.tilewright.model.Script;
import org.tilewright.model.WholeProperty;
import org.tilewright.model.tree.Overrides;
import org.tilewright.model.tree.TypedProperties;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Binding;
import org.tilewright.ui.form.Row;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Section;
import org.tilewright.ui.form.Tool;
import org.tilewright.ui.form.Words;

/** A node's script, with a typed field for each of the file's {@code defaults}. */
public final class ScriptSection implements Section {
    private static final Map<String, EClass> BY_NOTE = Map.of(
            "integer", ModelPackage.Literals.WHOLE_PROPERTY,
            "Node", ModelPackage.Literals.NODE_PROPERTY);

    /** The last file that was read, since rows are made again for every edit. */
    private String text = "";

    private List<Default> defaults = List.of();

    @Override
    public void addTo(Rows rows, List<Component> alike, Studio studio) {
        List<Script> scripts = alike.stream().map(Script.class::cast).toList();
        rows.values(scripts, ModelPackage.Literals.SCRIPT__FILE);
        AssetPath file = scripts.getFirst().getFile();
        if (file == null) {
            rows.buttons(Tool.command("script", "New Script\u2026", "nodeScript"));
        } else if (scripts.stream().allMatch(script -> file.equals(script.getFile()))) {
            try {
                read(studio.project().orElseThrow().files().fileOf(file));
                addParameters(rows, scripts);
                rows.buttons(
                        new Tool("script", "Open Script", () -> studio.editors().open(file)));
            } catch (ProblemException e) {
                rows.note(studio.messages().describe(e.problem()));
            }
        }
    }

    private void read(Path file) throws ProblemException {
        String now = new String(XmlReader.bytesOf(file), StandardCharsets.UTF_8);
        if (!now.equals(text)) {
            text = now;
            defaults = Default.in(now);
        }
    }

    private void addParameters(Rows rows, List<Script> scripts) {
        for (Default each : defaults) {
            standIn(each)
                    .ifPresentOrElse(
                            plain -> rows.add(row(scripts, plain, Words.of(each.name()), each.comment())),
                            () -> rows.note(Words.of(each.name()) + " is set in the script: "
                                    + each.source()
                                            .replaceAll("(?s)(.{40}).+", "$1\u2026")
                                            .replaceAll("\\s+", " ")));
        }
        // A value stays in the scene while its line is renamed or broken.
        scripts.getFirst().getProperties().stream()
                .filter(own -> defaults.stream()
                        .noneMatch(each -> each.name().equals(own.getName())
                                && standIn(each).isPresent()))
                .forEach(own -> rows.add(row(
                        scripts,
                        own,
                        Words.of(own.getName()),
                        "This is not among the script's defaults. Reset removes it.")));
        if (defaults.isEmpty()) {
            rows.note("A top-level defaults = { speed = 4 } in the script makes fields here.");
        }
    }

    private static Optional<Property> standIn(Default given) {
        EClass noted = BY_NOTE.get(given.type().replace("?", ""));
        if (noted == null) {
            return given.value().map(value -> TypedProperties.of(given.name(), value));
        }
        Property property = TypedProperties.empty(given.name(), noted);
        if (property instanceof WholeProperty whole) {
            given.value()
                    .filter(Double.class::isInstance)
                    .ifPresent(value -> whole.setValue(((Double) value).intValue()));
        }
        return Optional.of(property);
    }

    private static Row row(List<Script> scripts, Property plain, String label, String help) {
        EAttribute value = (EAttribute) plain.eClass().getEStructuralFeature("value");
        List<Property> shown = scripts.stream()
                .map(script -> script.getProperties().stream()
                        .filter(own -> own.getName().equals(plain.getName()) && own.eClass() == plain.eClass())
                        .findFirst()
                        .orElse(plain))
                .toList();
        // Each owner stands for the script at its place, and several can be the one stand-in.
        List<Property> owners = shown.stream().map(EcoreUtil::copy).toList();
        Binding.Setter setter = (owner, attribute, given) -> {
            Property wanted = EcoreUtil.copy(plain);
            wanted.eSet(attribute, given);
            Overrides.setParameter(scripts.get(owners.indexOf(owner)), wanted);
        };
        Binding.StandIn real = new Binding.StandIn(
                scripts,
                label,
                help,
                scripts.stream().anyMatch(script -> Overrides.hasParameter(script, plain)),
                () -> scripts.forEach(script -> Overrides.resetParameter(script, plain)));
        return new Row.Values(label, List.of(new Binding(value, owners, setter, Optional.of(real))), List.of());
    }
}
