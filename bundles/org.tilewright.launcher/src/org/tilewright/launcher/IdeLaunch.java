package org.tilewright.launcher;

import java.io.IOException;
import java.nio.file.Path;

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
        String[] options = {
            "-install",
            places.install().toString(),
            "-configuration",
            places.cache().resolve("ide").toString(),
            "-data",
            "@noDefault",
            "-nosplash"
        };
        Class<?> main = Class.forName("org.eclipse.equinox.launcher.Main");
        Object status = main.getMethod("run", String[].class)
                .invoke(main.getConstructor().newInstance(), (Object) options);
        return status instanceof Integer code ? code : 1;
    }
}
