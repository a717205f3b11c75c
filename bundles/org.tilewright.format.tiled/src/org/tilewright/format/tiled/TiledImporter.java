package org.tilewright.format.tiled;

import java.nio.file.Path;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.tilewright.format.ImportResult;
import org.tilewright.format.Importer;
import org.tilewright.format.Resolver;
import org.tilewright.model.Grid;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.Ids;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;
import org.tilewright.model.xml.XmlReader;

/** Reads a TMX map as one scene, with a tileset for each of the map's. */
public final class TiledImporter implements Importer {
    @Override
    public ImportResult read(Path file, Resolver resolver, IProgressMonitor monitor) throws ProblemException {
        XmlElement map = XmlReader.read(file);
        if (!map.name().equals("map")) {
            throw map.problem("expected a Tiled <map> but found <" + map.name() + ">");
        }
        String source = String.valueOf(file.getFileName());
        Omissions omissions = new Omissions();
        Grid grid = Attributes.grid(map);
        TileTable tiles = new TileTable(GridGeometry.of(grid).lattice().turnsInCircle());
        TilesetReader tilesets = new TilesetReader(resolver, omissions, grid);
        for (XmlElement tileset : map.children("tileset")) {
            tiles.add(tileset.whole("firstgid", 1, TileTable.ID_MASK), tilesets.read(tileset));
        }

        Scene scene = ModelFactory.eINSTANCE.createScene();
        scene.setPixelsPerUnit(grid.getCellWidth());
        Attributes.color(map, "backgroundcolor").ifPresent(scene::setBackground);
        Node root = Nodes.create(FileNames.stem(source));
        root.setId(Ids.derived(source, "map"));
        scene.setRoot(root);
        omissions.check(map);
        new LayerReader(source, grid, tiles, omissions, SubMonitor.convert(monitor)).readChildren(map, root);

        resolver.add(root.getName(), scene);
        omissions.notes().forEach(resolver::note);
        return resolver.result();
    }
}
