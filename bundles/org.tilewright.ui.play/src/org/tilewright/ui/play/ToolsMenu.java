package org.tilewright.ui.play;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.custom.BusyIndicator;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.SceneSession;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.scripting.SceneScript;
import org.tilewright.ui.Messages;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Work;
import org.tilewright.ui.widgets.Icons;

/** Lists the Lua files of the project's {@code tools} folder. Each edits the scene in front, as one step. */
public final class ToolsMenu extends CompoundContributionItem {
    private static final String STARTER = """
            -- A tool edits the open scene, and one Undo takes it back.
            -- `selection` lists the selected nodes. This one puts them on whole cells.
            for _, node in ipairs(selection) do
              node.x = math.floor(node.x + 0.5)
              node.y = math.floor(node.y + 0.5)
            end
            """;

    @Override
    protected IContributionItem[] getContributionItems() {
        Studio studio = Studio.get();
        List<IContributionItem> items = new ArrayList<>();
        studio.project()
                .ifPresent(project -> SceneScript.tools(project.files())
                        .forEach(tool -> items.add(item(
                                tool.path().replaceAll("^tools/|\\.\\w+$", ""),
                                "play",
                                studio.session().isPresent(),
                                () -> run(studio, studio.session().orElseThrow(), tool)))));
        items.add(new Separator());
        items.add(item(
                "New Tool\u2026",
                "add",
                studio.project().isPresent(),
                () -> create(studio, studio.project().orElseThrow().files())));
        return items.toArray(IContributionItem[]::new);
    }

    private static IContributionItem item(String label, String icon, boolean enabled, Work work) {
        // What follows the last @ would be shown as a key.
        Action action = new Action(Messages.literal(label) + "@", Icons.descriptor(icon)) {
            @Override
            public void run() {
                Studio.get().attempt(work);
            }
        };
        action.setEnabled(enabled);
        return new ActionContributionItem(action);
    }

    private static void create(Studio studio, ProjectFiles files) throws ProblemException {
        Optional<String> name = studio.messages().askName("New Tool", "Snap to cells", text -> Optional.empty());
        if (name.isPresent()) {
            AssetPath path =
                    AssetPath.named("tools", name.get(), "lua").firstFree(each -> Files.exists(files.fileOf(each)));
            AtomicFiles.create(files.fileOf(path), out -> out.write(STARTER.getBytes(StandardCharsets.UTF_8)));
            studio.editors().open(path);
        }
    }

    private static void run(Studio studio, SceneSession session, AssetPath tool) {
        OpenProject project = session.project();
        Play.saveScripts(studio);
        Messages messages = studio.messages();
        SceneScript script =
                new SceneScript(project.assets(), session.resource().path(), messages::log, messages::log);
        BusyIndicator.showWhile(
                Display.getCurrent(),
                () -> project.history().edit(tool.stem(), () -> {
                    try {
                        boolean done =
                                script.edit(project.files().fileOf(tool), session.selection(), SceneScript.SECONDS);
                        messages.say(
                                done ? "Ran " + tool : tool + " failed, and changed nothing. The Console says why.");
                    } catch (ProblemException e) {
                        messages.log(messages.describe(e.problem()));
                    }
                }));
    }
}
