package org.tilewright.modelgen;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.emf.codegen.ecore.generator.Generator;
import org.eclipse.emf.codegen.ecore.generator.GeneratorAdapterFactory;
import org.eclipse.emf.codegen.ecore.genmodel.GenJDKLevel;
import org.eclipse.emf.codegen.ecore.genmodel.GenModel;
import org.eclipse.emf.codegen.ecore.genmodel.GenModelFactory;
import org.eclipse.emf.codegen.ecore.genmodel.GenModelPackage;
import org.eclipse.emf.codegen.ecore.genmodel.GenPackage;
import org.eclipse.emf.codegen.ecore.genmodel.generator.GenBaseGeneratorAdapter;
import org.eclipse.emf.codegen.ecore.genmodel.generator.GenModelGeneratorAdapterFactory;
import org.eclipse.emf.common.util.BasicMonitor;
import org.eclipse.emf.common.util.Diagnostic;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.plugin.EcorePlugin;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.xmi.impl.EcoreResourceFactoryImpl;

/** Usage: {@code check|write BUNDLE SCRATCH}. Generates the model's Java afresh, then compares or copies it. */
public final class ModelGenerator {
    private static final String SOURCES = "src-gen";

    private ModelGenerator() {}

    public static void main(String[] args) throws IOException {
        Path bundle = Path.of(args[1]);
        Path scratch = Path.of(args[2]);
        // EMF merges into the files that it finds, so it must find none.
        replace(scratch.resolve(SOURCES), Map.of());
        generate(bundle.resolve("model/tilewright.ecore"), scratch);
        Map<Path, String> fresh = read(scratch.resolve(SOURCES));
        if (args[0].equals("write")) {
            replace(bundle.resolve(SOURCES), fresh);
            return;
        }
        Map<Path, String> committed = read(bundle.resolve(SOURCES));
        Set<Path> stale = new TreeSet<>(fresh.keySet());
        stale.addAll(committed.keySet());
        stale.removeIf(file -> Objects.equals(fresh.get(file), committed.get(file)));
        if (!stale.isEmpty()) {
            System.err.println("src-gen does not match tilewright.ecore; run ./check --fix. These differ: " + stale);
            System.exit(1);
        }
    }

    private static void generate(Path ecore, Path into) {
        EcorePlugin.getPlatformResourceMap().put("model", URI.createFileURI(into + "/"));
        GeneratorAdapterFactory.Descriptor.Registry.INSTANCE.addDescriptor(
                GenModelPackage.eNS_URI, GenModelGeneratorAdapterFactory.DESCRIPTOR);
        ResourceSet resources = new ResourceSetImpl();
        resources.getResourceFactoryRegistry().getExtensionToFactoryMap().put("*", new EcoreResourceFactoryImpl());
        EPackage model = (EPackage) resources
                .getResource(URI.createFileURI(ecore.toString()), true)
                .getContents()
                .getFirst();
        GenModel settings = settingsFor(model);
        resources.createResource(URI.createURI("model.genmodel")).getContents().add(settings);
        settings.setCanGenerate(true);
        require(settings.diagnose());
        Generator generator = new Generator();
        generator.setInput(settings);
        require(generator.generate(settings, GenBaseGeneratorAdapter.MODEL_PROJECT_TYPE, new BasicMonitor()));
    }

    private static GenModel settingsFor(EPackage model) {
        GenModel settings = GenModelFactory.eINSTANCE.createGenModel();
        settings.setModelName("Model");
        settings.setModelDirectory("/model/" + SOURCES);
        settings.setComplianceLevel(GenJDKLevel.JDK210_LITERAL);
        settings.setRootExtendsClass("org.eclipse.emf.ecore.impl.MinimalEObjectImpl$Container");
        settings.setSuppressInterfaces(true);
        settings.setUpdateClasspath(false);
        settings.setBundleManifest(false);
        settings.setImportOrganizing(true);
        settings.setCleanup(false);
        // Tooltips and the Lua reference show the attributes' documentation.
        settings.setSuppressGenModelAnnotations(false);
        settings.initialize(List.of(model));
        GenPackage generated = settings.getGenPackages().getFirst();
        generated.setBasePackage("org.tilewright");
        generated.setPrefix("Model");
        generated.setAdapterFactory(false);
        generated.setClassPackageSuffix("");
        // EMF would change both for a model of this size.
        generated.setLiteralsInterface(true);
        generated.setLoadInitialization(false);
        return settings;
    }

    private static void require(Diagnostic result) {
        if (result.getSeverity() >= Diagnostic.ERROR) {
            throw new IllegalStateException(result.toString());
        }
    }

    private static Map<Path, String> read(Path folder) throws IOException {
        Map<Path, String> texts = new TreeMap<>();
        for (Path file : filesIn(folder)) {
            texts.put(folder.relativize(file), Files.readString(file).replace("\r\n", "\n"));
        }
        return texts;
    }

    private static void replace(Path folder, Map<Path, String> texts) throws IOException {
        for (Path file : filesIn(Files.createDirectories(folder))) {
            Files.delete(file);
        }
        for (Map.Entry<Path, String> text : texts.entrySet()) {
            Path file = folder.resolve(text.getKey());
            Files.createDirectories(file.getParent());
            Files.writeString(file, text.getValue());
        }
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }
}
