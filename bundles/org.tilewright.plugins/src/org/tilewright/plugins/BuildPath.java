package org.tilewright.plugins;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.eclipse.osgi.util.ManifestElement;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;

/** What a plugin is compiled against: just what its manifest lets it see, so that what compiles also links. */
final class BuildPath {
    private final Map<String, Path> places = new TreeMap<>();
    private final Map<String, Map<String, String>> manifests = new TreeMap<>();
    private final Set<String> visible = new LinkedHashSet<>();

    private BuildPath(PluginFolder plugins) throws IOException {
        places.putAll(plugins.jars());
        places.putAll(Installation.bundles());
        for (Map.Entry<String, Path> each : places.entrySet()) {
            manifests.put(each.getKey(), PluginJar.headersOf(manifestOf(each.getValue())));
        }
    }

    static List<Path> of(Path project, Map<String, String> headers, PluginFolder plugins)
            throws IOException, BundleException {
        BuildPath path = new BuildPath(plugins);
        for (ManifestElement required : clauses(headers, Constants.REQUIRE_BUNDLE)) {
            if (!path.places.containsKey(required.getValue())
                    && !"optional".equals(required.getDirective("resolution"))) {
                throw new BundleException("it requires " + required.getValue() + ", which is not installed");
            }
            path.see(required.getValue());
        }
        for (ManifestElement imported : clauses(headers, Constants.IMPORT_PACKAGE)) {
            path.seeThoseWith(Constants.EXPORT_PACKAGE, imported.getValue());
        }
        List<Path> entries = new ArrayList<>(librariesOf(project, headers));
        for (String id : path.visible) {
            entries.add(path.places.get(id));
            entries.addAll(librariesOf(path.places.get(id), path.manifests.get(id)));
        }
        return entries;
    }

    private void see(String id) throws BundleException {
        if (manifests.containsKey(id) && visible.add(id)) {
            for (ManifestElement required : clauses(manifests.get(id), Constants.REQUIRE_BUNDLE)) {
                if ("reexport".equals(required.getDirective("visibility"))) {
                    see(required.getValue());
                }
            }
            // SWT's classes are in a fragment.
            seeThoseWith(Constants.FRAGMENT_HOST, id);
        }
    }

    private void seeThoseWith(String header, String value) throws BundleException {
        for (String id : manifests.keySet()) {
            if (clauses(manifests.get(id), header).stream()
                    .anyMatch(each -> List.of(each.getValueComponents()).contains(value))) {
                see(id);
            }
        }
    }

    private static List<Path> librariesOf(Path bundle, Map<String, String> headers) throws BundleException {
        return clauses(headers, Constants.BUNDLE_CLASSPATH).stream()
                .map(entry -> bundle.resolve(entry.getValue()))
                .filter(Files::isRegularFile)
                .toList();
    }

    private static List<ManifestElement> clauses(Map<String, String> headers, String header) throws BundleException {
        return headers.containsKey(header)
                ? List.of(ManifestElement.parseHeader(header, headers.get(header)))
                : List.of();
    }

    private static Manifest manifestOf(Path bundle) throws IOException {
        if (Files.isDirectory(bundle)) {
            return new Manifest(new ByteArrayInputStream(Files.readAllBytes(bundle.resolve(JarFile.MANIFEST_NAME))));
        }
        try (JarFile jar = new JarFile(bundle.toFile(), false)) {
            return Objects.requireNonNullElseGet(jar.getManifest(), Manifest::new);
        }
    }
}
