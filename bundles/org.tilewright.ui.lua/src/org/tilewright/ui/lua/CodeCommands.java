package org.tilewright.ui.lua;

import java.util.List;
import java.util.Optional;
import org.tilewright.lua.assist.Doc;
import org.tilewright.lua.assist.Hover;
import org.tilewright.lua.assist.Navigation;
import org.tilewright.lua.assist.Typing;
import org.tilewright.ui.Studio;
import org.tilewright.ui.commands.Act;
import org.tilewright.ui.commands.ActHandler;
import org.tilewright.ui.lua.docs.DocsView;
import org.tilewright.ui.lua.editor.ScriptEditor;
import org.tilewright.ui.lua.views.ReferencesView;
import org.tilewright.ui.lua.views.SiteTable;

/** The commands on the script in front. */
public final class CodeCommands extends ActHandler {
    @Override
    protected Act act(String name, Studio studio) {
        Optional<ScriptEditor> front = LuaStudio.get().front();
        if (name.equals("showTutorial")) {
            return Act.of(() -> DocsView.openTutorial(studio));
        }
        if (name.equals("showDocs")) {
            return Act.of(() -> showDocs(front.filter(ScriptEditor::hasFocus)));
        }
        return front.map(editor -> switch (name) {
                    case "showParameters" -> Act.of(editor::showParameters);
                    case "goToDefinition" ->
                        Act.of(() ->
                                Places.goToDefinition(editor, editor.selection().start()));
                    case "findReferences" -> Act.of(() -> findReferences(studio, editor));
                    case "renameSymbol" -> Act.of(() -> Renaming.start(editor));
                    case "toggleComment" ->
                        Act.of(() -> editor.apply(Typing.toggleComment(editor.text(), editor.selection())));
                    default -> Act.NONE;
                })
                .orElse(Act.NONE);
    }

    private static void showDocs(Optional<ScriptEditor> editor) {
        DocsView.open()
                .ifPresent(view -> editor.ifPresentOrElse(
                        script -> {
                            int offset = script.selection().start();
                            script.ask((project, chunk) -> {
                                Optional<Doc> doc = Hover.around(project, chunk, offset);
                                return () -> doc.ifPresentOrElse(view::show, view::showContents);
                            });
                        },
                        () -> Studio.get().page().activate(view)));
    }

    private static void findReferences(Studio studio, ScriptEditor editor) {
        int offset = editor.selection().start();
        editor.ask((project, chunk) -> {
            List<SiteTable.Row> rows = SiteTable.rows(Navigation.references(project, chunk, offset));
            return () -> {
                if (rows.isEmpty()) {
                    studio.messages().say("Put the cursor on a name to find its uses.");
                } else {
                    studio.showView(ReferencesView.ID).ifPresent(view -> ((ReferencesView) view).show(rows));
                }
            };
        });
    }
}
