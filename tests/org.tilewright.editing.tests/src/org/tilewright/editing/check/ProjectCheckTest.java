package org.tilewright.editing.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.tilewright.editing.Editing;
import org.tilewright.editing.check.builtin.DeadCells;
import org.tilewright.editing.check.builtin.DeadReferences;
import org.tilewright.editing.check.builtin.HalfDrawnTerrains;
import org.tilewright.editing.check.builtin.MissingFiles;
import org.tilewright.editing.check.builtin.UnsettledConflicts;
import org.tilewright.fixtures.Terrains;
import org.tilewright.model.GridSheet;
import org.tilewright.model.Instance;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Scene;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.Tileset;
import org.tilewright.model.ValueOverride;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.TypedProperties;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.NodeRef;

class ProjectCheckTest extends Editing {
    private static final List<String> DOCUMENTS = List.of("scene", "tileset", "tilewright");

    private List<Finding> findings(Validator validator) throws IOException {
        for (DocumentResource file : project.history().dirtyFiles()) {
            project.history().save(file);
        }
        return checkWith(validator).update(path -> true, Map.of(), new NullProgressMonitor());
    }

    private ProjectCheck checkWith(Validator validator) {
        return new ProjectCheck(folder, List.of(new Validators.Entry("the test's", DOCUMENTS, () -> validator)));
    }

    private List<String> messages(Validator validator) throws IOException {
        return findings(validator).stream()
                .map(each -> each.problem().file().getFileName() + ": "
                        + each.problem().message())
                .toList();
    }

    @Test
    void aSoundProjectHasNoFindings() throws IOException {
        given("0123");
        for (Validator each : List.of(
                new MissingFiles(),
                new DeadReferences(),
                new DeadCells(),
                new HalfDrawnTerrains(),
                new UnsettledConflicts())) {
            assertThat(findings(each)).isEmpty();
        }
    }

    @Test
    void aMissingFileIsReportedAtTheLineOfItsNode() throws IOException {
        edit(() -> props.setCapTexture(new AssetPath("textures/roof.png")));

        Finding found = findings(new MissingFiles()).getFirst();

        assertThat(found.problem().message()).isEqualTo("level/Props: textures/roof.png is missing");
        assertThat(found.part()).isEqualTo(Nodes.of(props).getId());
        assertThat(Files.readAllLines(found.problem().file())
                        .get(found.problem().line() - 1))
                .contains("name=\"Props\"");
    }

    @Test
    void aDamagedImageOrDocumentIsReportedOnceAndTheRestIsStillChecked() throws IOException {
        edit(() -> props.setCapTexture(new AssetPath("textures/art.png")));
        Files.writeString(folder.resolve("textures/art.png"), "not an image");
        Files.writeString(folder.resolve("a.scene"), "<scene format=\"1\">\n<oops/></scene>");

        assertThat(findings(new MissingFiles()))
                .extracting(each -> each.problem().file().getFileName() + ":"
                        + each.problem().line())
                .containsExactly("a.scene:2", "art.png:0");
    }

    @Test
    void cellsWithoutATileNameTheFirstOfThem() throws IOException {
        given("0..c", "d1..");
        edit(() -> {
            ((GridSheet) tileset().getSheets().getFirst()).setRows(3);
            props.getSlots().add(new SheetRef(new AssetPath("gone.tileset"), "a").toSlot());
            ground.getSlots().add(new SheetRef(new AssetPath("unused.tileset"), "a").toSlot());
            props.setCells(CellGrid.EMPTY.edit().set(-40, 7, Cell.of(2, 0)).toGrid());
        });

        assertThat(findings(new DeadCells()))
                .extracting(
                        each -> each.cell().orElseThrow() + " " + each.problem().message())
                .containsExactly(
                        new CellPoint(3, 0)
                                + " level/Ground: 2 cells were painted with a tile that is no longer in "
                                + "tilesets/art.tileset, from 0, 0 to 3, 1",
                        new CellPoint(-40, 7)
                                + " level/Props: 1 cell was painted with a sheet of the missing gone.tileset, "
                                + "at -40, 7");
        assertThat(findings(new MissingFiles())).isEmpty();
    }

    @Test
    void deadNodesOverridesRulesAndCirclesAreFound() throws IOException {
        Instance door = ModelFactory.eINSTANCE.createInstance();
        door.setScene(disk.addScene("door").path());
        ValueOverride override = ModelFactory.eINSTANCE.createValueOverride();
        override.setTarget("gone");
        override.setAttribute("x");
        door.getOverrides().add(override);
        Instance circle = ModelFactory.eINSTANCE.createInstance();
        circle.setScene(session.resource().path());
        edit(() -> {
            Nodes.of(ground)
                    .getProperties()
                    .addAll(List.of(
                            TypedProperties.of("lost", new NodeRef("gone")),
                            TypedProperties.of(
                                    "fine", new NodeRef(Nodes.of(props).getId()))));
            session.scene()
                    .getRoot()
                    .getChildren()
                    .addAll(List.of(Nodes.create("Door", door), Nodes.create("Self", circle)));
            Terrains.addRule(Terrains.add(tileset(), "road", TerrainMode.EDGES, List.of()), Cell.place(9, 9), 0, 0);
        });

        assertThat(messages(new DeadReferences()))
                .containsExactly(
                        "level.scene: its instance of scenes/level.scene is not shown: that would put the scene "
                                + "inside itself",
                        "level.scene: level/Ground, the property lost: the node that it names is gone",
                        "level.scene: level/Door: its override of x is for something that scenes/door.scene no "
                                + "longer has",
                        "art.tileset: the terrain road: it uses a tile that is gone");
    }

    @Test
    void aHalfDrawnTerrainIsAWarning() throws IOException {
        edit(() -> Terrains.add(tileset(), "road", TerrainMode.EDGES, List.of(0, 1), 0));

        assertThat(findings(new HalfDrawnTerrains()))
                .singleElement()
                .extracting(
                        Finding::severity, Finding::part, each -> each.problem().message())
                .containsExactly(
                        Finding.Severity.WARNING, "road", "the terrain road: it has tiles for only 2 of its 16 shapes");
    }

    @Test
    void anUnsettledConflictNamesItsCell() throws IOException {
        Scene base = EcoreUtil.copy(session.scene());
        given("..1");
        Scene theirs = EcoreUtil.copy(session.scene());
        given("..2");
        project.merge("Merge", session.resource(), base, theirs);

        assertThat(findings(new UnsettledConflicts()))
                .singleElement()
                .extracting(Finding::part, Finding::cell)
                .containsExactly(Nodes.of(ground).getId(), Optional.of(new CellPoint(2, 0)));
    }

    @Test
    void aValidatorThatThrowsIsNamed() throws IOException {
        assertThat(messages(file -> {
                    throw new IllegalStateException("broken");
                }))
                .hasSize(3)
                .allMatch(message -> message.endsWith("the test's failed: java.lang.IllegalStateException: broken"));
    }

    @Test
    void aChangeChecksOnlyTheFileAndItsUsersAndSeesUnsavedEdits() {
        List<String> seen = new ArrayList<>();
        ProjectCheck check = checkWith(file -> seen.add(
                file.document() instanceof Tileset set
                        ? set.getName()
                        : file.document().eClass().getName()));
        check.update(path -> true, Map.of(), new NullProgressMonitor());
        seen.clear();
        Tileset unsaved = EcoreUtil.copy(tileset());
        unsaved.setName("edited");

        check.update(sheet.tileset()::equals, Map.of(sheet.tileset(), unsaved), new NullProgressMonitor());

        assertThat(seen).containsExactly("Scene", "edited");
    }
}
