package org.tilewright.format.tiled;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.assets.Assets;
import org.tilewright.assets.LayerArt;
import org.tilewright.assets.Pixels;
import org.tilewright.assets.TileArt;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.fixtures.Tmx;
import org.tilewright.format.Import;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.Problem;

/** Gives each test a folder of sources with a sheet in it, and a project to import them into. */
abstract class Importing {
    static final TileSheet SHEET = TileSheet.clashing(8, 3, 2);

    @TempDir
    Path folder;

    Path sources;
    Path project;
    List<Problem> notes;

    @BeforeEach
    void writeSheet() throws IOException {
        sources = folder.resolve("sources");
        project = folder.resolve("a/b/project");
        SHEET.write(sources.resolve("art.png"));
    }

    /** A map whose ids from 1 are the sheet's. Whatever is added to it starts on line 6. */
    static Tmx map(int width, int height) {
        return new Tmx(width, height, 8).tileset(1, "art", "art.png", SHEET);
    }

    Scene imported(Tmx map) throws IOException {
        return imported(map.write(sources.resolve("map.tmx")));
    }

    Scene imported(Path file) throws IOException {
        Import.Outcome outcome = Import.run(List.of(file), project, new NullProgressMonitor());
        notes = outcome.notes();
        return new ProjectFiles(project).load(outcome.scenes().getFirst(), Scene.class);
    }

    /** The art of a cell as it is placed. */
    Pixels shown(Scene scene, String layerPath, int x, int y) {
        Tilemap layer = TestProject.tilemap(scene, layerPath);
        LayerArt art = new Assets(new ProjectFiles(project)).art(layer, SheetRef.slotsOf(layer));
        TileArt tile = art.tile(layer.getCells().get(x, y));
        return tile.pixels().oriented(tile.orientation(), art.turnsInCircle());
    }

    /** Ids as the bytes that Tiled puts in base64. */
    static byte[] packed(String compression, int... gids) throws IOException {
        ByteBuffer raw = ByteBuffer.allocate(4 * gids.length).order(ByteOrder.LITTLE_ENDIAN);
        raw.asIntBuffer().put(gids);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "zlib" -> new DeflaterOutputStream(bytes);
            case "gzip" -> new GZIPOutputStream(bytes);
            case "zstd" -> new ZstdOutputStream(bytes);
            default -> bytes;
        }) {
            out.write(raw.array());
        }
        return bytes.toByteArray();
    }

    static String base64(String compression, byte[] bytes) {
        return "<data encoding=\"base64\" compression=\"" + compression + "\">\n   "
                + Base64.getEncoder().encodeToString(bytes) + "\n</data>";
    }

    /** A data element in the form "xml" or "csv", or in base64 with a compression, which may be empty. */
    static String data(String form, int... gids) throws IOException {
        return switch (form) {
            case "xml" ->
                Arrays.stream(gids)
                        .mapToObj(gid -> gid == 0 ? "<tile/>" : "<tile gid=\"" + Integer.toUnsignedString(gid) + "\"/>")
                        .collect(Collectors.joining("", "<data>", "</data>"));
            case "csv" -> "<data encoding=\"csv\">" + Tmx.csv(gids) + "</data>";
            default -> base64(form, packed(form, gids));
        };
    }

    static Stream<String> forms() {
        return Stream.of("xml", "csv", "", "zlib", "gzip", "zstd");
    }
}
