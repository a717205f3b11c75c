package org.tilewright.format.tiled;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;

/** Lists the maps of a world file, and where each lies. */
final class WorldReader {
    /** How many characters a pattern may look at in one name. Some patterns would otherwise take years. */
    private static final int MAX_STEPS = 1_000_000;

    /** In pixels. */
    record Placed(Path file, double x, double y) {}

    private WorldReader() {}

    static List<Placed> maps(XmlElement world, TiledFiles files) throws ProblemException {
        List<Placed> maps = new ArrayList<>();
        for (XmlElement map : world.children("map")) {
            Path file = files.resolver().locate(world.file(), map.required("fileName"));
            if (Files.exists(file)) {
                maps.add(new Placed(file, Attributes.pixels(map, "x"), Attributes.pixels(map, "y")));
            } else {
                files.resolver().watch(file);
                files.omit(map, "the map " + map.required("fileName") + ", which is missing");
            }
        }
        for (XmlElement pattern : world.children("pattern")) {
            Pattern regex = pattern.parsed("regexp", Pattern::compile);
            for (String name :
                    files.resolver().list(world.file().toAbsolutePath().resolveSibling("."))) {
                try {
                    Matcher match = regex.matcher(new Counted(name, new int[1]));
                    if (match.find()) {
                        maps.add(new Placed(
                                files.resolver().locate(world.file(), name),
                                along(pattern, "X", match.group(1)),
                                along(pattern, "Y", match.group(2))));
                    }
                } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                    throw pattern.problem(
                            "the pattern must capture two numbers from a name such as " + name + ", and quickly");
                }
            }
        }
        return maps;
    }

    private static double along(XmlElement pattern, String axis, @Nullable String captured) throws ProblemException {
        return Integer.parseInt(captured)
                        * pattern.number("multiplier" + axis, -Attributes.FARTHEST, Attributes.FARTHEST, 1)
                + Attributes.pixels(pattern, "offset" + axis);
    }

    private record Counted(String text, int[] steps) implements CharSequence {
        @Override
        public int length() {
            return text.length();
        }

        @Override
        public char charAt(int index) {
            if (++steps[0] > MAX_STEPS) {
                throw new IllegalArgumentException("too many steps");
            }
            return text.charAt(index);
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }
    }
}
