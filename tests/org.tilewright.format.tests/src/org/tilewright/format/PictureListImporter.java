package org.tilewright.format;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.eclipse.core.runtime.IProgressMonitor;
import org.tilewright.fixtures.TestProject;
import org.tilewright.model.ImageCollection;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Picture;
import org.tilewright.model.Scene;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.ProblemException;

/** A plugin's importer: a file lists images, a line each, and becomes a tileset of them and a scene that uses it. */
public final class PictureListImporter implements Importer {
    @Override
    public ImportResult read(Path file, Resolver resolver, IProgressMonitor monitor) throws ProblemException {
        ImageCollection sheet = ModelFactory.eINSTANCE.createImageCollection();
        sheet.setId("sheet");
        for (String line :
                new String(resolver.read(file), StandardCharsets.UTF_8).lines().toList()) {
            if (line.equals("crash")) {
                throw new IllegalStateException("a bug");
            }
            Picture picture = ModelFactory.eINSTANCE.createPicture();
            picture.setNumber(sheet.getPictures().size());
            picture.setImage(resolver.image(resolver.locate(file, line)).path());
            sheet.getPictures().add(picture);
        }
        Tileset tileset = ModelFactory.eINSTANCE.createTileset();
        tileset.setId("tileset");
        tileset.setGrid(ModelFactory.eINSTANCE.createGrid());
        tileset.getSheets().add(sheet);

        Scene scene = ModelFactory.eINSTANCE.createScene();
        scene.setRoot(
                TestProject.layer("Root", new SheetRef(resolver.add("pictures", tileset), "sheet"), CellGrid.EMPTY));
        scene.getRoot().setId("root");
        resolver.add(FileNames.stem(file), scene);
        return resolver.result();
    }
}
