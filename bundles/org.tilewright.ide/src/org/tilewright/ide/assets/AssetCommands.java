package org.tilewright.ide.assets;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.tilewright.ui.Imports;
import org.tilewright.ui.Studio;
import org.tilewright.ui.commands.Act;
import org.tilewright.ui.commands.ActHandler;

/** The commands on what is selected in the Assets view. */
public final class AssetCommands extends ActHandler {
    @Override
    protected Act act(String name, Studio studio) {
        if (studio.project().isEmpty() || !(studio.page().findView(AssetsView.ID) instanceof AssetsView view)) {
            return Act.NONE;
        }
        AssetActions actions = new AssetActions(studio);
        List<Path> files = view.selection();
        Path folder = files.stream()
                .map(file -> Files.isDirectory(file) ? file : file.getParent())
                .findFirst()
                .orElse(studio.project().orElseThrow().files().folder());
        return switch (name) {
            case "openSelected" ->
                Act.of(() -> files.forEach(actions::open))
                        .when(!files.isEmpty() && files.stream().allMatch(Files::isRegularFile));
            case "importLevel" ->
                Act.of(() -> Imports.startAndOpen(studio, files))
                        .when(!files.isEmpty() && files.stream().allMatch(Imports::isImportable));
            case "newFolder" -> Act.of(() -> actions.newFolder(folder));
            case "rename" -> Act.of(() -> actions.rename(files.getFirst())).when(files.size() == 1);
            case "delete" -> Act.of(() -> actions.delete(files)).when(!files.isEmpty());
            case "showFolder" -> Act.of(() -> org.eclipse.swt.program.Program.launch(folder.toString()));
            default -> Act.NONE;
        };
    }
}
