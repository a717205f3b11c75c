package org.tilewright.format.tiled;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.tilewright.format.ImportResult;
import org.tilewright.format.ImportedNodes;
import org.tilewright.format.Importer;
import org.tilewright.format.Origin;
import org.tilewright.format.Resolver;
import org.tilewright.model.Node;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.NodeRef;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;

/** Reads a Tiled map as a scene, a tileset file as a tileset, and a world as its maps and a scene that places them. */
public final class TiledImporter implements Importer {
    @Override
    public ImportResult read(Path file, Resolver resolver, IProgressMonitor monitor) throws ProblemException {
        TiledFiles files = new TiledFiles(resolver);
        XmlElement root = files.read(file, "map", "world", "tileset");
        TiledClasses classes = new TiledClasses(files);
        classes.readFor(file);
        TilesetReader tilesets = new TilesetReader(files, classes);
        SubMonitor progress = SubMonitor.convert(monitor);
        switch (root.name()) {
            case "map" -> new MapReader(files, classes, tilesets, root, progress).read();
            case "tileset" -> tilesets.readAlone(root);
            default -> readWorld(root, files, classes, tilesets, progress);
        }
        return resolver.result();
    }

    private static void readWorld(
            XmlElement world, TiledFiles files, TiledClasses classes, TilesetReader tilesets, SubMonitor progress)
            throws ProblemException {
        List<WorldReader.Placed> maps = WorldReader.maps(world, files);
        progress.setWorkRemaining(maps.size());
        Origin origin = Origin.of(world.file());
        ImportedNodes nodes = new ImportedNodes(origin, FileNames.stem(world.file()), 16);
        nodes.root().getProperties().addAll(new TiledProperties(files, classes, id -> new NodeRef("")).of(world));
        for (WorldReader.Placed placed : maps) {
            MapReader map =
                    new MapReader(files, classes, tilesets, files.read(placed.file(), "map"), progress.split(1));
            files.forget(placed.file());
            double cellWidth = map.space().grid().getCellWidth();
            if (nodes.root().getChildren().isEmpty()) {
                nodes.scene().setPixelsPerUnit(cellWidth);
            }
            Node node = nodes.add(nodes.root(), "map " + placed.file().getFileName(), FileNames.stem(placed.file()));
            nodes.move(
                    node,
                    placed.x() - map.space().screenOrigin().x(),
                    placed.y() - map.space().screenOrigin().y());
            node.setScaleX(nodes.units(cellWidth));
            node.setScaleY(node.getScaleX());
            ImportedNodes.showScene(node, map.read());
        }
        files.resolver().addWorld(origin, nodes.scene());
    }
}
