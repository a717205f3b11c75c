package org.tilewright.ide;

import org.tilewright.editing.GitSetup;
import org.tilewright.ui.Studio;
import org.tilewright.ui.commands.Act;
import org.tilewright.ui.commands.ActHandler;

/** The commands for working with others. */
public final class TeamCommands extends ActHandler {
    @Override
    protected Act act(String name, Studio studio) {
        return studio.project()
                .map(project -> switch (name) {
                    case "checkProject" ->
                        Act.of(() -> {
                            studio.showView(ProblemsView.ID);
                            studio.checks().checkAll();
                        });
                    case "setUpGit" ->
                        Act.of(() -> {
                            GitSetup.register(project.files().folder(), GitSetup.launcher());
                            studio.messages()
                                    .ask(
                                            "Git Is Set Up",
                                            "Git now merges this project's scenes and tilesets by node, "
                                                    + "property and cell.\n\n"
                                                    + "Commit .gitattributes and .gitignore. Everyone else does "
                                                    + "this once too, in their own clone.",
                                            "OK");
                        });
                    default -> Act.NONE;
                })
                .orElse(Act.NONE);
    }
}
