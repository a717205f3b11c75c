package org.tilewright.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Installs {@link BareApplication} beside the product's Eclipse, with Java's and Eclipse's default settings. */
final class BareWorkbench {
    /** Ours, and the parts of Eclipse that a workbench without a workspace or editors can do without. */
    private static final Pattern LEFT_OUT = Pattern.compile("(org\\.tilewright\\.(?!lwjgl)|org\\.eclipse\\.(debug|"
            + "core\\.(resources|filebuffers)|(e4\\.)?ui\\.(ide|.*editor|navigator|console))).*");

    private static final String MANIFEST = """
            Bundle-ManifestVersion: 2
            Bundle-SymbolicName: bare;singleton:=true
            Bundle-Version: 1.0.0
            Require-Bundle: org.eclipse.core.runtime,org.eclipse.ui,org.tilewright.lwjgl
            """;

    private static final String EXTENSIONS = """
            <?eclipse version="3.4"?>
            <plugin>
              <extension id="application" point="org.eclipse.core.runtime.applications">
                <application><run class="%1$s"/></application>
              </extension>
              <extension point="org.eclipse.ui.perspectives">
                <perspective id="bare.perspective" name="Bare" class="%1$s"/>
              </extension>
              <extension point="org.eclipse.ui.views">
                <view id="bare.view" name="Red" class="%1$s$RedView"/>
              </extension>
            </plugin>
            """;

    private final Path product;
    private final Path folder;

    BareWorkbench(Path product, Path folder) throws IOException {
        this.product = product;
        this.folder = folder;
        Path bundle = folder.resolve("bare");
        Files.writeString(Files.createDirectories(bundle.resolve("META-INF")).resolve("MANIFEST.MF"), MANIFEST);
        String name = BareWorkbench.class.getPackageName() + ".BareApplication";
        Files.writeString(bundle.resolve("plugin.xml"), EXTENSIONS.formatted(name));
        for (String inner : List.of("", "$1", "$RedView")) {
            String file = name.replace('.', '/') + inner + ".class";
            Files.createDirectories(bundle.resolve(file).getParent());
            try (InputStream in = BareWorkbench.class.getResourceAsStream("/" + file)) {
                Files.copy(in, bundle.resolve(file));
            }
        }
        String list = "org.eclipse.equinox.simpleconfigurator/bundles.info";
        List<String> bundles = new ArrayList<>(Files.readAllLines(product.resolve("configuration/" + list)));
        bundles.removeIf(LEFT_OUT.asMatchPredicate());
        bundles.add("bare,1.0.0," + bundle.toUri() + ",4,false");
        Files.createDirectories(folder.resolve(list).getParent());
        Files.write(folder.resolve(list), bundles);
        List<String> settings = new ArrayList<>(Files.readAllLines(product.resolve("configuration/config.ini")));
        settings.removeIf(line -> line.startsWith("eclipse."));
        Files.write(folder.resolve("config.ini"), settings);
    }

    ProcessBuilder command() {
        return Processes.of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-Dorg.lwjgl.opengl.contextAPI=native",
                "-Dorg.lwjgl.system.SharedLibraryExtractPath=" + folder.resolve("lwjgl"),
                "-jar",
                product.resolve("plugins")
                        .toFile()
                        .listFiles(file -> file.getName().startsWith("org.eclipse.equinox.launcher_"))[0],
                "-install",
                product,
                "-configuration",
                folder,
                "-data",
                folder.resolve("data"),
                "-application",
                "bare.application",
                "-nosplash");
    }
}
