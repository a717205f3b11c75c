package org.tilewright.architecture;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rules on which bundle may see what. */
final class Layering {
    private static final String PREFIX = "org.tilewright.";
    private static final String LAUNCHER = "launcher";

    /** From the ground up. A bundle uses only those on floors below its own. */
    private static final List<Set<String>> FLOORS = List.of(
            Set.of("model", "lwjgl", LAUNCHER),
            Set.of("tiles", "lua", "aseprite", "plugins"),
            Set.of("assets"),
            Set.of("editing", "runtime", "render"),
            Set.of("format", "player", "scripting"),
            Set.of("format.tiled", "format.ldtk", "format.aseprite"),
            Set.of("ui", "cli"),
            Set.of("ide", "ui.scene", "ui.tiles", "ui.lua", "ui.play"));

    private static final Pattern WORKBENCH =
            Pattern.compile("org\\.eclipse\\.(swt|jface|(\\w+\\.)*ui|core\\.resources)(\\..*)?");
    private static final Pattern OPENGL = Pattern.compile("org\\.(tilewright\\.)?lwjgl(\\..*)?");

    private Layering() {}

    /** What a bundle's manifest does that it may not. */
    static List<String> violations(Manifest manifest) {
        String name = names(manifest, "Bundle-SymbolicName").findFirst().orElseThrow();
        String own = name.startsWith(PREFIX) ? name.substring(PREFIX.length()) : "";
        int floor = floorOf(own);
        if (floor < 0) {
            return List.of(name + " is on no floor");
        }
        boolean hasWindows = own.equals("ide") || own.equals("ui") || own.startsWith("ui.");
        List<String> found = new ArrayList<>();
        for (String used : names(manifest, "Require-Bundle", "Import-Package", "DynamicImport-Package", "Fragment-Host")
                .toList()) {
            if (used.startsWith(PREFIX) && !isBelow(used.substring(PREFIX.length()), floor)) {
                found.add(own + " uses " + used + ", which is not on a lower floor");
            }
            if (used.contains("*")
                    || !hasWindows && WORKBENCH.matcher(used).matches()
                    || own.equals("runtime") && OPENGL.matcher(used).matches()) {
                found.add(own + " may not see " + used);
            }
        }
        // Those above would see these without naming them.
        clauses(manifest, "Require-Bundle")
                .filter(clause -> !hasWindows
                        && clause.contains("reexport")
                        && OPENGL.matcher(nameIn(clause)).matches())
                .forEach(clause -> found.add(own + " may not re-export " + nameIn(clause)));
        return found;
    }

    /** A package belongs to the bundle with the longest name that it starts with. */
    private static boolean isBelow(String bundleOrPackage, int floor) {
        int found = floorOf(bundleOrPackage);
        int dot = bundleOrPackage.lastIndexOf('.');
        return found >= 0 ? found < floor : dot > 0 && isBelow(bundleOrPackage.substring(0, dot), floor);
    }

    private static int floorOf(String bundle) {
        return IntStream.range(0, FLOORS.size())
                .filter(floor -> FLOORS.get(floor).contains(bundle))
                .findFirst()
                .orElse(-1);
    }

    private static Stream<String> names(Manifest manifest, String... headers) {
        return Stream.of(headers).flatMap(header -> clauses(manifest, header)).map(Layering::nameIn);
    }

    private static Stream<String> clauses(Manifest manifest, String header) {
        // A comma between quotes is part of a version range.
        return Stream.ofNullable(manifest.getMainAttributes().getValue(header))
                .flatMap(value -> Stream.of(value.split(",(?=([^\"]*\"[^\"]*\")*[^\"]*$)")));
    }

    private static String nameIn(String clause) {
        return clause.split(";")[0].strip();
    }
}
