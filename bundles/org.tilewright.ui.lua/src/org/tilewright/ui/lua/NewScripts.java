package org.tilewright.ui.lua;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import org.tilewright.editing.SceneSession;
import org.tilewright.lua.project.LuaProject;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Script;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.ui.Studio;
import org.tilewright.ui.commands.Act;
import org.tilewright.ui.commands.ActHandler;

/** Makes a script and opens it, and may attach it to the selected node. */
public final class NewScripts extends ActHandler {
    private static final String TEXT = """
            -- Each of these is a field in the Inspector. Read it as params.speed.
            defaults = {
                speed = 4,
            }

            function start(node)
            end

            function update(node, dt)
            end
            """;

    @Override
    protected Act act(String name, Studio studio) {
        if (name.equals("newScript")) {
            return Act.of(() -> create(studio, "script").ifPresent(studio.editors()::open))
                    .when(studio.project().isPresent());
        }
        List<Node> nodes = studio.session().map(SceneSession::selection).orElse(List.of());
        if (nodes.size() != 1) {
            return Act.NONE.labelled("New Script\u2026");
        }
        Node node = nodes.getFirst();
        return Nodes.component(node, Script.class)
                .map(Script::getFile)
                .map(file -> Act.of(() -> studio.editors().open(file)).labelled("Open Script"))
                .orElseGet(() -> Act.of(() -> attach(studio, node))
                        .when(!Nodes.isInstanced(node))
                        .labelled("New Script\u2026"));
    }

    private static void attach(Studio studio, Node node) throws ProblemException {
        create(
                        studio,
                        node.getName().isBlank()
                                ? "script"
                                : node.getName().toLowerCase(Locale.ROOT).replaceAll("[\\s.]+", "_"))
                .ifPresent(file -> {
                    studio.project().orElseThrow().history().edit("New Script", () -> {
                        Script script =
                                Nodes.component(node, Script.class).orElseGet(ModelFactory.eINSTANCE::createScript);
                        script.setFile(file);
                        node.getComponents().add(script);
                    });
                    studio.editors().open(file);
                });
    }

    private static AssetPath pathFor(String name) {
        return AssetPath.named(LuaProject.FOLDER, name.replaceFirst("\\.lua$", ""), LuaProject.EXTENSION);
    }

    private static Optional<AssetPath> create(Studio studio, String suggested) throws ProblemException {
        ProjectFiles files = studio.project().orElseThrow().files();
        Predicate<AssetPath> taken = path -> Files.exists(files.fileOf(path));
        Optional<AssetPath> path = studio.messages()
                .askName(
                        "New Script",
                        pathFor(suggested).firstFree(taken).stem(),
                        text -> Optional.of(pathFor(text)).filter(taken).map(there -> there + " is there already."))
                .map(NewScripts::pathFor);
        if (path.isPresent()) {
            AtomicFiles.create(files.fileOf(path.get()), out -> out.write(TEXT.getBytes(StandardCharsets.UTF_8)));
        }
        return path;
    }
}
