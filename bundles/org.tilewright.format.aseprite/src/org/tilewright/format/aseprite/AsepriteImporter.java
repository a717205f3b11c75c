package org.tilewright.format.aseprite;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.aseprite.Aseprite;
import org.tilewright.aseprite.Blending;
import org.tilewright.aseprite.TilesetLink;
import org.tilewright.aseprite.UserData;
import org.tilewright.assets.AsepriteNodes;
import org.tilewright.assets.AsepriteProperties;
import org.tilewright.assets.AsepriteTilesets;
import org.tilewright.format.ImportResult;
import org.tilewright.format.ImportedNodes;
import org.tilewright.format.Importer;
import org.tilewright.format.Origin;
import org.tilewright.format.Resolver;
import org.tilewright.model.MarkerShape;
import org.tilewright.model.Node;
import org.tilewright.model.Tileset;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;

/**
 * Brings an Aseprite file into the project, with a scene that shows it. The scene and its tileset only name the file:
 * they take their layers and tiles from it whenever they are used.
 */
public final class AsepriteImporter implements Importer {
    @Override
    public ImportResult read(Path path, Resolver resolver, IProgressMonitor monitor) throws ProblemException {
        Aseprite file = Aseprite.decode(XmlReader.bytesOf(path), path).linked(link -> bringIn(link, path, resolver));
        // One in the project is followed as it changes, so it need not be watched for importing again.
        AssetPath inProject =
                resolver.inProject(path).orElseGet(() -> resolver.image(path).path());
        String name = FileNames.stem(path);
        Consumer<String> note = message -> resolver.note(new Problem(path, 0, message));
        file.brokenLinks().forEach(note);
        Origin tilesOrigin = new Origin(path, "tileset");
        Tileset tileset = AsepriteTilesets.create(tilesOrigin.id("tileset"), name, inProject, file);
        Optional<AssetPath> tiles = Optional.empty();
        if (file.hasTilemaps()) {
            tiles = Optional.of(resolver.add(tilesOrigin, name, tileset));
            AsepriteTilesets.update(EcoreUtil.copy(tileset), file).forEach(note);
        }
        Origin origin = new Origin(path, "scene");
        ImportedNodes nodes = new ImportedNodes(origin, name, tileset.getGrid().getCellWidth());
        AsepriteNodes.show(nodes.root(), inProject, file, tiles);
        nodes.root().getProperties().addAll(AsepriteProperties.of(file.data()));
        addSlices(file, nodes);
        omissions(file).forEach(what -> note.accept("not imported: " + what));
        resolver.add(origin, name, nodes.scene());
        return resolver.result();
    }

    /** Copies a file of tiles into the project, unless it is there. One that is missing is watched for. */
    private static Optional<Aseprite> bringIn(TilesetLink link, Path user, Resolver resolver) {
        try {
            Path named = resolver.locate(user, link.path());
            Path file = Files.isRegularFile(named) ? named : resolver.locate(user, link.fileName());
            Aseprite home = Aseprite.decode(resolver.read(file), file);
            resolver.image(file);
            return Optional.of(home);
        } catch (ProblemException unusable) {
            return Optional.empty();
        }
    }

    private static void addSlices(Aseprite file, ImportedNodes nodes) {
        // A tilemap's node is at the canvas's corner, and a sprite's at its pivot.
        double left = file.hasTilemaps() ? 0 : file.width() / 2;
        double top = file.hasTilemaps() ? 0 : file.height() - file.height() / 2;
        for (Aseprite.Slice slice : file.slices()) {
            Node node = nodes.add(nodes.root(), "slice " + slice.name(), slice.name());
            nodes.move(node, slice.x() + slice.width() / 2.0 - left, slice.y() + slice.height() / 2.0 - top);
            nodes.mark(node, MarkerShape.RECTANGLE, slice.width(), slice.height());
            ImportedNodes.tag(node.getTags(), "slice");
            node.getProperties().addAll(AsepriteProperties.of(slice.data()));
        }
    }

    private static List<String> omissions(Aseprite file) {
        List<String> omitted = new ArrayList<>(file.skipped());
        for (Aseprite.Layer layer : file.layers()) {
            String named = " \"" + layer.name() + "\"";
            if (layer.reference()) {
                omitted.add("the reference layer" + named);
            } else if (!layer.data().equals(UserData.NONE)
                    && (!file.hasTilemaps() || layer.kind() == Aseprite.Kind.GROUP)) {
                omitted.add("the user data of" + named);
            }
            if (file.hasTilemaps()
                    && layer.kind() == Aseprite.Kind.GROUP
                    && (layer.opacity() < 255 || layer.blending() != Blending.NORMAL)) {
                omitted.add("blending the group" + named + " as one picture; each of its layers is blended by itself");
            }
        }
        return omitted;
    }
}
