package org.tilewright.aseprite;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.tilewright.model.values.ProblemException;

/** Reads one file: its header, its frames, and the chunks in them. */
final class Decoder {
    private static final int FILE_MAGIC = 0xA5E0;
    private static final int FRAME_MAGIC = 0xF1FA;
    private static final int HEADER_BYTES = 128;
    private static final int MAX_SIDE = 16384;
    private static final int MAX_GROUP_DEPTH = 64;

    // The header's flags.
    private static final int HAS_OPACITY = 1;
    private static final int COMPOSES_GROUPS = 2;

    private final Input file;
    private final List<Aseprite.Layer> layers = new ArrayList<>();
    private final List<Aseprite.Frame> frames = new ArrayList<>();
    private final List<Aseprite.Tag> tags = new ArrayList<>();
    private final List<Aseprite.Slice> slices = new ArrayList<>();
    private final Set<String> skipped = new LinkedHashSet<>();
    private final Palette palette = new Palette();

    /** The groups that the next layer may be in, outermost first. */
    private final List<Integer> groups = new ArrayList<>();

    private UserData data = UserData.NONE;

    /** Takes the next user data, which belongs to what came before it. */
    private Consumer<UserData> owner = given -> data = given;

    private int flags;
    private int frameCount;

    Decoder(Input file) {
        this.file = file;
    }

    Aseprite decode() throws ProblemException {
        Input header = file.part(HEADER_BYTES);
        header.skip(4);
        if (header.word() != FILE_MAGIC) {
            throw header.problem("this is not an Aseprite file");
        }
        frameCount = header.word();
        int width = header.word();
        int height = header.word();
        int depth = header.word();
        if (frameCount == 0
                || Math.min(width, height) == 0
                || !Set.of(8, 16, 32).contains(depth)) {
            throw header.problem("the header is damaged");
        }
        if (Math.max(width, height) > MAX_SIDE) {
            throw header.problem("the canvas is over the limit of " + MAX_SIDE + " pixels on a side");
        }
        flags = header.int32();
        int defaultMillis = header.word();
        header.skip(8);
        PixelFormat format = new PixelFormat(depth / Byte.SIZE, header.octet());
        header.skip(5);
        int pixelWidth = header.octet();
        int pixelHeight = header.octet();
        if (pixelWidth != pixelHeight && Math.min(pixelWidth, pixelHeight) > 0) {
            skipped.add("the pixel aspect ratio");
        }
        Contents contents = new Contents(format);
        while (frames.size() < frameCount) {
            frame(file.part(file.int32() - 4), defaultMillis, contents);
        }
        return new Aseprite(
                width,
                height,
                layers,
                frames,
                tags,
                contents.tilesets(),
                contents.links(),
                slices,
                data,
                (flags & COMPOSES_GROUPS) != 0,
                List.copyOf(skipped));
    }

    private void frame(Input in, int defaultMillis, Contents contents) throws ProblemException {
        if (in.word() != FRAME_MAGIC) {
            throw in.problem("frame " + frames.size() + " is damaged");
        }
        int shortCount = in.word();
        int millis = in.word();
        in.skip(2);
        int count = in.count();
        Map<Integer, Aseprite.Cel> cels = new TreeMap<>();
        for (int left = count == 0 ? shortCount : count; left > 0; left--) {
            Input chunk = in.part(in.int32() - 4);
            int type = chunk.word();
            switch (type) {
                case 0x0004 -> palette.readOld(chunk, 255);
                case 0x0011 -> palette.readOld(chunk, 63);
                case 0x2019 -> palette.read(chunk);
                case 0x2004 -> layer(chunk, contents);
                case 0x2005 -> cel(chunk, contents, cels);
                case 0x2018 -> tags(chunk);
                case 0x2020 -> owner.accept(UserData.read(chunk));
                case 0x2022 -> slice(chunk);
                case 0x2023 -> owner = contents.readTileset(chunk);
                case 0x2008 -> contents.readFileNames(chunk);
                case 0x2006, 0x2007, 0x2016, 0x2017 -> {
                    // Precise bounds, colour profiles, masks and paths change no stored pixel.
                }
                default -> skipped.add("chunks of the unknown type 0x%04x".formatted(type));
            }
        }
        frames.add(new Aseprite.Frame(Math.max(1, millis > 0 ? millis : defaultMillis), cels, palette.colors()));
    }

    private void layer(Input in, Contents contents) throws ProblemException {
        int own = in.word();
        int type = in.word();
        int level = in.word();
        in.skip(4);
        int mode = in.word();
        int stated = in.octet();
        in.skip(3);
        String name = in.text();
        if (type >= Aseprite.Kind.values().length || mode >= Blending.values().length || level > groups.size()) {
            throw in.problem("the layer \"" + name + "\" is damaged, or of a kind that is not known");
        }
        if (level > MAX_GROUP_DEPTH) {
            throw in.problem("groups are nested deeper than the limit of " + MAX_GROUP_DEPTH);
        }
        Aseprite.Kind kind = Aseprite.Kind.values()[type];
        int tileset = kind == Aseprite.Kind.TILEMAP ? contents.indexOfTileset(in) : -1;
        int index = layers.size();
        int parent = level == 0 ? -1 : groups.get(level - 1);
        groups.subList(level, groups.size()).clear();
        if (kind == Aseprite.Kind.GROUP) {
            groups.add(index);
        }
        boolean background = (own & 8) != 0;
        boolean plain = background || kind == Aseprite.Kind.GROUP && (flags & COMPOSES_GROUPS) == 0;
        Blending blending = plain ? Blending.NORMAL : Blending.values()[mode];
        int opacity = plain || (flags & HAS_OPACITY) == 0 ? 255 : stated;
        Function<UserData, Aseprite.Layer> layer = given -> new Aseprite.Layer(
                index,
                parent,
                name,
                kind,
                (own & 1) != 0,
                background,
                (own & 64) != 0,
                blending,
                opacity,
                tileset,
                given);
        layers.add(layer.apply(UserData.NONE));
        owner = given -> layers.set(index, layer.apply(given));
    }

    private void cel(Input in, Contents contents, Map<Integer, Aseprite.Cel> cels) throws ProblemException {
        int index = in.word();
        int x = (short) in.word();
        int y = (short) in.word();
        int opacity = in.octet();
        int type = in.word();
        int zIndex = (short) in.word();
        in.skip(5);
        if (index >= layers.size()) {
            throw in.problem("a cel is on layer " + index + ", which the file does not have");
        }
        Aseprite.Content content;
        if (type == 1) {
            int frame = in.word();
            Aseprite.Cel linked =
                    frame < frames.size() ? frames.get(frame).cels().get(index) : null;
            if (linked == null) {
                throw in.problem("a cel is linked to frame " + frame + ", which has none before it");
            }
            content = linked.content();
        } else {
            content = contents.readCel(in, type, layers.get(index));
        }
        cels.put(index, new Aseprite.Cel(x, y, opacity, zIndex, content));
        skipDataOf("cels");
    }

    private void tags(Input in) throws ProblemException {
        int count = in.word();
        in.skip(8);
        for (int i = 0; i < count; i++) {
            int from = Math.min(in.word(), frameCount - 1);
            int to = Math.clamp(in.word(), from, frameCount - 1);
            int direction = in.octet();
            int repeats = in.word();
            in.skip(10);
            tags.add(new Aseprite.Tag(in.text(), from, to, (direction & 1) != 0, (direction & 2) != 0, repeats));
        }
        skipDataOf("tags");
    }

    private void slice(Input in) throws ProblemException {
        int keys = in.count();
        in.skip(8);
        String name = in.text();
        skipDataOf("slices without a rectangle");
        if (keys > 0) {
            in.skip(4);
            int[] box = {in.int32(), in.int32(), in.int32(), in.int32()};
            int index = slices.size();
            slices.add(new Aseprite.Slice(name, box[0], box[1], box[2], box[3], UserData.NONE));
            owner = given -> slices.set(index, new Aseprite.Slice(name, box[0], box[1], box[2], box[3], given));
        }
        if (keys > 1) {
            skipped.add("the later keys of slices that move");
        }
    }

    private void skipDataOf(String things) {
        owner = given -> {
            if (!given.equals(UserData.NONE)) {
                skipped.add("the user data of " + things);
            }
        };
    }
}
