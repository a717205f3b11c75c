package org.tilewright.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/** Usage: {@code INSTALL ide|command|game ARGUMENTS...}. The launch scripts call this. */
public final class Launcher {
    private Launcher() {}

    public static void main(String[] args) throws Exception {
        String[] arguments = Arrays.copyOfRange(args, 2, args.length);
        try {
            Places places = Places.of(Path.of(args[0]));
            System.setProperty("tilewright.home", places.home().toString());
            System.setProperty("tilewright.install", places.install().toString());
            // Otherwise LWJGL unpacks its libraries into the temporary folder that all users share.
            System.setProperty(
                    "org.lwjgl.system.SharedLibraryExtractPath",
                    places.cache().resolve("lwjgl").toString());
            System.setProperty("org.lwjgl.opengl.contextAPI", "native");
            System.setProperty("java.awt.headless", "true");
            System.setProperty("joml.nounsafe", "true");
            // Otherwise each thread keeps a native buffer as large as the largest file that it has read or written.
            System.setProperty("jdk.nio.maxCachedBufferSize", "262144");
            System.exit(
                    switch (args[1]) {
                        case "ide" -> IdeLaunch.run(places, arguments);
                        case "game" -> CommandLaunch.runGame(places, arguments);
                        default -> CommandLaunch.run(places, arguments);
                    });
        } catch (IOException e) {
            System.err.println("tilewright: cannot use the folder for settings (TILEWRIGHT_HOME moves it): " + e);
            System.exit(1);
        }
    }
}
