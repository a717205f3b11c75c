package org.tilewright.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.concurrent.Callable;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.launch.FrameworkFactory;
import org.osgi.framework.wiring.FrameworkWiring;

/**
 * Runs a command in an Equinox that has only the headless feature's bundles and the user's plugins. Their resolved
 * state is made once and then only read, so commands start quickly and any number can run side by side.
 */
final class CommandLaunch {
    private static final String COMMAND_BUNDLE = "org.tilewright.cli";
    private static final String PLAYER_BUNDLE = "org.tilewright.player";
    private static final String REGISTRY_BUNDLE = "org.eclipse.equinox.registry";

    private CommandLaunch() {}

    static int run(Places places, String[] arguments) throws Exception {
        return run(
                places, () -> headlessBundles(places), UserPlugins.in(places), COMMAND_BUNDLE, "Tilewright", arguments);
    }

    /** An exported game is an install that has only the bundles that it needs. */
    static int runGame(Places places, String[] arguments) throws Exception {
        return run(
                places,
                () -> List.copyOf(places.bundles().keySet()),
                UserPlugins.NONE,
                PLAYER_BUNDLE,
                "Standalone",
                arguments);
    }

    private static int run(
            Places places,
            Callable<List<String>> bundles,
            UserPlugins plugins,
            String host,
            String type,
            String[] arguments)
            throws Exception {
        Path state = plugins.state(places, "command");
        if (!Files.isDirectory(state)) {
            prepare(places, bundles.call(), plugins, state);
        }
        Framework framework = start(places, state, true);
        bundle(framework, REGISTRY_BUNDLE).start(Bundle.START_TRANSIENT);
        @SuppressWarnings("unchecked")
        ToIntFunction<String[]> command = (ToIntFunction<String[]>) bundle(framework, host)
                .loadClass(host + "." + type)
                .getConstructor()
                .newInstance();
        return Objects.requireNonNull(command).applyAsInt(arguments);
    }

    private static void prepare(Places places, List<String> names, UserPlugins plugins, Path state)
            throws IOException, BundleException, InterruptedException {
        Path staging = Files.createTempDirectory(places.cache(), "staging");
        try {
            Framework framework = start(places, staging, false);
            Map<String, Path> installed = places.bundles();
            List<Bundle> bundles = new ArrayList<>();
            for (String name : names) {
                bundles.add(framework.getBundleContext().installBundle("reference:file:" + installed.get(name)));
            }
            framework.adapt(FrameworkWiring.class).resolveBundles(bundles);
            for (Bundle bundle : bundles) {
                bundle.start(Bundle.START_ACTIVATION_POLICY);
            }
            addPlugins(framework, plugins.loadable(places));
            bundle(framework, REGISTRY_BUNDLE).start(Bundle.START_TRANSIENT);
            framework.stop();
            framework.waitForStop(0);
            Places.publish(staging, state);
        } finally {
            Places.deleteQuietly(staging.toFile());
        }
    }

    /** As in the IDE, an activator runs only if it is lazy, and then when one of its plugin's classes is first used. */
    private static void addPlugins(Framework framework, List<UserPlugins.Found> plugins) throws IOException {
        List<Bundle> added = new ArrayList<>();
        for (UserPlugins.Found plugin : plugins) {
            try (InputStream in = Files.newInputStream(plugin.jar())) {
                added.add(framework.getBundleContext().installBundle("plugin:" + plugin.id(), in));
            } catch (BundleException | IllegalArgumentException e) {
                // Each command names it, with the reason.
                continue;
            }
        }
        framework.adapt(FrameworkWiring.class).resolveBundles(added);
        for (Bundle bundle : added) {
            if (bundle.getState() == Bundle.RESOLVED
                    && String.valueOf(bundle.getHeaders("").get("Bundle-ActivationPolicy"))
                            .startsWith("lazy")) {
                try {
                    bundle.start(Bundle.START_ACTIVATION_POLICY);
                } catch (BundleException e) {
                    System.err.println(
                            "tilewright: the plugin " + bundle.getSymbolicName() + " did not start: " + e.getMessage());
                }
            }
        }
    }

    private static List<String> headlessBundles(Places places) throws IOException {
        try (DirectoryStream<Path> features =
                Files.newDirectoryStream(places.install().resolve("features"), "org.tilewright.headless_*")) {
            return Pattern.compile("<plugin\\s+id=\"([^\"]+)\"")
                    .matcher(Files.readString(features.iterator().next().resolve("feature.xml")))
                    .results()
                    .map(match -> match.group(1))
                    .filter(name -> !name.equals("org.eclipse.osgi") && !name.equals("org.tilewright.launcher"))
                    .toList();
        }
    }

    private static Framework start(Places places, Path state, boolean readOnly) throws BundleException {
        Framework framework = ServiceLoader.load(FrameworkFactory.class)
                .findFirst()
                .orElseThrow()
                .newFramework(Map.of(
                        "osgi.install.area", places.install().toString(),
                        "osgi.configuration.area", state.toString(),
                        "osgi.configuration.area.readOnly", String.valueOf(readOnly),
                        "osgi.instance.area", "@none",
                        "osgi.locking", "none",
                        "osgi.compatibility.bootdelegation", "true",
                        "eclipse.registry.nulltoken", "true"));
        framework.start();
        return framework;
    }

    private static Bundle bundle(Framework framework, String name) {
        return Arrays.stream(framework.getBundleContext().getBundles())
                .filter(bundle -> name.equals(bundle.getSymbolicName()))
                .findFirst()
                .orElseThrow();
    }
}
