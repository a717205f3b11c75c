package org.tilewright.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts the workbench through Eclipse's own launcher. */
final class IdeLaunch {
    private IdeLaunch() {}

    static int run(Places places, String[] arguments) throws IOException, ReflectiveOperationException {
        if (arguments.length > 0) {
            // Not an argument, which Eclipse might take for one of its options.
            System.setProperty(
                    "tilewright.open", Path.of(arguments[0]).toAbsolutePath().toString());
        }
        System.setProperty("osgi.configuration.cascaded", "true");
        System.setProperty(
                "osgi.sharedConfiguration.area",
                places.install().resolve("configuration").toString());
        UserPlugins plugins = UserPlugins.in(places);
        Path configuration = plugins.state(places, "ide");
        if (!plugins.jars().isEmpty()) {
            System.setProperty(
                    "org.eclipse.equinox.simpleconfigurator.configUrl",
                    "file:" + listWith(plugins, places, configuration));
        }
        String[] options = {
            "-install",
            places.install().toString(),
            "-configuration",
            configuration.toString(),
            "-data",
            "@noDefault",
            "-nosplash"
        };
        Class<?> main = Class.forName("org.eclipse.equinox.launcher.Main");
        Object status = main.getMethod("run", String[].class)
                .invoke(main.getConstructor().newInstance(), (Object) options);
        return status instanceof Integer code ? code : 1;
    }

    /** The user's own list of bundles: the product's, and a copy of each plugin. */
    private static Path listWith(UserPlugins plugins, Places places, Path configuration) throws IOException {
        Path folder = configuration.resolve("plugins");
        if (!Files.isDirectory(folder)) {
            Path staging = Files.createTempDirectory(Files.createDirectories(configuration), "staging");
            List<String> lines =
                    new ArrayList<>(Files.readAllLines(places.install().resolve(Places.BUNDLE_LIST)));
            for (UserPlugins.Found plugin : plugins.loadable(places)) {
                String name = plugin.id() + ".jar";
                Files.copy(plugin.jar(), staging.resolve(name));
                String location = folder.resolve(name).toUri().toASCIIString().replace(",", "%2C");
                lines.add(String.join(",", plugin.id(), plugin.version().toString(), location, "4", "false"));
            }
            Files.write(staging.resolve("bundles.info"), lines);
            Places.publish(staging, folder);
        }
        return folder.resolve("bundles.info");
    }
}
