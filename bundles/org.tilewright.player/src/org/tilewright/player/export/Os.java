package org.tilewright.player.export;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A system that games can be exported for. */
public enum Os {
    LINUX("natives-linux", "Linux"),
    WINDOWS("natives-windows", "Windows"),
    MACOS("natives-macos", "Darwin");

    /** What the names of its jars of LWJGL hold. */
    final String natives;

    /** As a Java runtime's release file has it. */
    final String releaseName;

    Os(String natives, String releaseName) {
        this.natives = natives;
        this.releaseName = releaseName;
    }

    /** The one that this is running on. */
    public static Os here() {
        String name = System.getProperty("os.name", "");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : LINUX;
    }

    /** By what {@code --os} takes. */
    public static Optional<Os> named(String name) {
        String wanted = name.toLowerCase(Locale.ROOT)
                .replaceFirst("^(mac|macosx|osx)$", "macos")
                .replaceFirst("^win(32|64)?$", "windows");
        return Stream.of(values())
                .filter(each -> each.toString().equals(wanted))
                .findFirst();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
