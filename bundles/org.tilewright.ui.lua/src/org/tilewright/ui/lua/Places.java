package org.tilewright.ui.lua;

import java.util.List;
import java.util.Optional;
import org.tilewright.lua.assist.Navigation;
import org.tilewright.lua.project.ProjectName;
import org.tilewright.lua.types.Site;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.ui.Studio;
import org.tilewright.ui.lua.docs.DocsView;
import org.tilewright.ui.lua.editor.ScriptEditor;
import org.tilewright.ui.widgets.Chooser;
import org.tilewright.ui.widgets.Icons;

/** Takes the user to a place in a script, a node, a file or a page of the reference. */
public final class Places {
    private Places() {}

    public static Optional<ScriptEditor> open(AssetPath script) {
        Studio.get().editors().open(script);
        return LuaStudio.get().front().filter(editor -> editor.path().equals(script));
    }

    public static void show(Site site) {
        open(site.chunk().path()).ifPresent(editor -> editor.select(site.span()));
    }

    public static void goToDefinition(ScriptEditor editor, int offset) {
        editor.ask((project, chunk) -> {
            List<Navigation.Target> targets = Navigation.definitions(project, chunk, offset);
            return () -> {
                if (targets.isEmpty()) {
                    Studio.get().messages().say("It is not known where this is defined.");
                } else if (targets.size() == 1) {
                    show(targets.getFirst());
                } else {
                    choose(targets.stream()
                            .map(target -> ((Navigation.InProject) target).name())
                            .toList());
                }
            };
        });
    }

    /** Only a name in a string can mean several things. */
    private static void choose(List<ProjectName> names) {
        Chooser.choose(
                        Studio.get().shell(),
                        "Go to " + names.getFirst().text(),
                        names,
                        name -> name.file() + (name.node().isEmpty() ? "" : ", node " + name.node()),
                        name -> Icons.get(Icons.nameFor(name.file().fileName())))
                .ifPresent(Places::show);
    }

    private static void show(Navigation.Target target) {
        switch (target) {
            case Navigation.InScript it -> show(it.site());
            case Navigation.InApi it -> DocsView.open().ifPresent(view -> view.show(it.entry()));
            case Navigation.InProject it -> show(it.name());
        }
    }

    private static void show(ProjectName name) {
        Studio studio = Studio.get();
        studio.editors().open(name.file());
        studio.session()
                .filter(session -> session.resource().path().equals(name.file()))
                .ifPresent(session ->
                        session.select(Nodes.subtree(session.scene().getRoot()).stream()
                                .filter(node -> node.getId().equals(name.node()))
                                .limit(1)
                                .toList()));
    }
}
