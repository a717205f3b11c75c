package org.tilewright.ui.tiles.terrain;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.assets.Block;
import org.tilewright.editing.tilesets.TerrainEdits;
import org.tilewright.model.BakedSheet;
import org.tilewright.model.BlockPicture;
import org.tilewright.model.BlockSheet;
import org.tilewright.model.MaskSheet;
import org.tilewright.model.MaskTexture;
import org.tilewright.model.ModelPackage.Literals;
import org.tilewright.model.tree.Overrides;
import org.tilewright.model.values.AssetPath;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Binding;
import org.tilewright.ui.form.Row;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Tool;
import org.tilewright.ui.widgets.Chooser;

/** The rows of a terrain whose tiles are composed from other pictures. */
record BakedRows(Studio studio, Terrains terrains) {
    void add(Rows rows, BlockSheet sheet) {
        Block block = Block.read(sheet, terrains.project().assets());
        TerrainEdits edits = terrains.edits();
        rows.note(block.readout(sheet) + block.refusal().map(why -> "\n" + why).orElse(""))
                .values(List.of(sheet), List.of(Literals.BLOCK_SHEET__KIND), rebaking(sheet))
                .values(List.of(sheet), Literals.BLOCK_SHEET__RATE, Literals.BLOCK_SHEET__PLAYBACK)
                .heading(
                        "Pictures",
                        new Tool(
                                "add",
                                "Add a Picture",
                                () -> choose(Literals.BLOCK_PICTURE__IMAGE)
                                        .ifPresent(image -> edits.addPicture(sheet, TerrainEdits.picture(image, -1)))));
        for (int i = 0; i < sheet.getPictures().size(); i++) {
            int index = i;
            List<BlockPicture> picture = List.of(sheet.getPictures().get(i));
            rows.add(new Row.Values(
                            "Step " + (i + 1),
                            List.of(new Binding(Literals.BLOCK_PICTURE__IMAGE, picture, Overrides::set)),
                            List.of(
                                    new Tool(
                                            "up",
                                            "Play Earlier",
                                            () -> edits.movePicture(sheet, index, Math.max(0, index - 1))),
                                    new Tool(
                                            "down",
                                            "Play Later",
                                            () -> edits.movePicture(
                                                    sheet,
                                                    index,
                                                    Math.min(sheet.getPictures().size() - 1, index + 1))),
                                    new Tool("remove", "Remove Picture", () -> edits.removePicture(sheet, index))),
                            Optional.of(new Row.Place(sheet, index, to -> edits.movePicture(sheet, index, to)))))
                    .values(picture, Literals.BLOCK_PICTURE__FRAME);
        }
        rows.heading("Terrain");
    }

    void add(Rows rows, MaskSheet sheet) {
        rows.values(List.of(sheet), Literals.MASK_SHEET__MASK, Literals.MASK_SHEET__OUTLINE)
                .heading(
                        "Textures",
                        new Tool(
                                "add",
                                "Add a Texture",
                                () -> choose(Literals.MASK_TEXTURE__IMAGE)
                                        .ifPresent(image -> rebake(
                                                "Add Texture",
                                                sheet,
                                                () -> sheet.getTextures().add(TerrainEdits.texture(image))))));
        for (MaskTexture texture : sheet.getTextures()) {
            rows.add(new Row.Values(
                            "Texture",
                            List.of(new Binding(Literals.MASK_TEXTURE__IMAGE, List.of(texture), Overrides::set)),
                            List.of(new Tool(
                                    "remove",
                                    "Remove Texture",
                                    () -> rebake("Remove Texture", sheet, () -> EcoreUtil.remove(texture))))))
                    .values(List.of(texture), List.of(Literals.MASK_TEXTURE__WEIGHT), rebaking(sheet));
        }
        rows.heading("Terrain");
    }

    private Optional<AssetPath> choose(EAttribute attribute) {
        return Chooser.asset(
                studio.shell(), "Choose a Picture", terrains.project().files(), Chooser.extensionsOf(attribute));
    }

    private Binding.Setter rebaking(BakedSheet sheet) {
        return (owner, attribute, value) -> rebake("Edit Terrain", sheet, () -> Overrides.set(owner, attribute, value));
    }

    private void rebake(String label, BakedSheet sheet, Runnable change) {
        studio.attempt(() -> terrains.edits().rebake(label, sheet, change));
    }
}
