package org.tilewright.assets;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;
import org.tilewright.model.xml.XmlReader;

/** A font in the text format of AngelCode's BMFont, with its page images beside it. */
final class BitmapFont implements Typeface {
    private static final Pattern PAIR = Pattern.compile("(\\w+)=(?:\"([^\"]*)\"|(\\S+))");

    private final Map<Integer, AssetPath> pages = new HashMap<>();
    private final Map<Integer, Glyph> glyphs = new HashMap<>();
    private final Map<List<Integer>, Integer> kerning = new HashMap<>();
    private final Assets assets;
    private int lineHeight;

    private record Glyph(int page, CellRect area, int offsetX, int offsetY, int advance) {}

    private BitmapFont(Assets assets) {
        this.assets = assets;
    }

    static Typeface read(AssetPath path, Assets assets) throws ProblemException {
        Path file = assets.files().fileOf(path);
        BitmapFont font = new BitmapFont(assets);
        int number = 0;
        for (String line : new String(XmlReader.bytesOf(file), StandardCharsets.UTF_8)
                .lines()
                .toList()) {
            List<XmlElement.Attribute> pairs = PAIR.matcher(line)
                    .results()
                    .map(pair -> new XmlElement.Attribute(
                            pair.group(1), Objects.requireNonNullElse(pair.group(2), pair.group(3))))
                    .toList();
            font.add(new XmlElement(line.strip().split("\\s")[0], pairs, List.of(), file, ++number));
        }
        if (font.lineHeight == 0) {
            throw new ProblemException(
                    file, 0, "this is not a font in BMFont's text format: it has no \"common\" line");
        }
        return font;
    }

    private void add(XmlElement line) throws ProblemException {
        switch (line.name()) {
            case "common" -> lineHeight = line.whole("lineHeight", 1, MAX_SIDE);
            case "page" ->
                pages.put(
                        code(line, "id"),
                        line.parsed(
                                "file",
                                name -> assets.files()
                                        .pathOf(line.file().resolveSibling(name.replace('\\', '/')))
                                        .orElseThrow(() ->
                                                new IllegalArgumentException("expected an image inside the project"))));
            case "char" ->
                glyphs.put(
                        code(line, "id"),
                        new Glyph(
                                line.whole("page", 0, MAX_SIDE, 0),
                                new CellRect(
                                        line.whole("x", 0, ImageFiles.MAX_SIDE),
                                        line.whole("y", 0, ImageFiles.MAX_SIDE),
                                        line.whole("width", 0, MAX_SIDE),
                                        line.whole("height", 0, MAX_SIDE)),
                                offset(line, "xoffset"),
                                offset(line, "yoffset"),
                                offset(line, "xadvance")));
            case "kerning" -> kerning.put(List.of(code(line, "first"), code(line, "second")), offset(line, "amount"));
            default -> {}
        }
    }

    private static int code(XmlElement line, String key) throws ProblemException {
        return line.whole(key, -1, Character.MAX_CODE_POINT);
    }

    private static int offset(XmlElement line, String key) throws ProblemException {
        return line.whole(key, -MAX_SIDE, MAX_SIDE);
    }

    @Override
    public boolean uses(AssetPath image) {
        return pages.containsValue(image);
    }

    @Override
    public Pixels line(String text, TextStyle style) {
        int[] argb = new int[MAX_SIDE * lineHeight];
        int pen = 0;
        int width = 1;
        int previous = -1;
        for (int character : text.codePoints().toArray()) {
            Glyph glyph = glyphs.getOrDefault(character, glyphs.get((int) '?'));
            if (glyph != null && pen < MAX_SIDE) {
                pen += kerning.getOrDefault(List.of(previous, character), 0);
                stamp(glyph, pen, argb);
                width = Math.max(
                        width,
                        pen
                                + Math.max(
                                        glyph.advance(),
                                        glyph.offsetX() + glyph.area().width()));
                pen += glyph.advance();
            }
            previous = character;
        }
        return new Pixels(MAX_SIDE, lineHeight, argb).crop(0, 0, Math.min(MAX_SIDE, width), lineHeight);
    }

    private void stamp(Glyph glyph, int pen, int[] argb) {
        Pixels page = Optional.ofNullable(pages.get(glyph.page()))
                .flatMap(assets::image)
                .orElse(new Pixels(0, 0, new int[0]));
        int dx = pen + glyph.offsetX() - glyph.area().x();
        int dy = glyph.offsetY() - glyph.area().y();
        CellRect target = glyph.area().moved(dx, dy).intersection(new CellRect(0, 0, MAX_SIDE, lineHeight));
        for (int y = target.y(); y < target.bottom(); y++) {
            for (int x = target.x(); x < target.right(); x++) {
                argb[y * MAX_SIDE + x] = Pixels.over(page.at(x - dx, y - dy), argb[y * MAX_SIDE + x]);
            }
        }
    }
}
