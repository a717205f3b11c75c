package org.tilewright.format.ldtk;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.tilewright.format.ImportResult;
import org.tilewright.format.ImportedNodes;
import org.tilewright.format.Importer;
import org.tilewright.format.Json;
import org.tilewright.format.Origin;
import org.tilewright.format.Resolver;
import org.tilewright.model.Node;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.ProblemException;

/** Reads an LDtk project as a scene for each level, and one for each world that places its levels. */
public final class LdtkImporter implements Importer {
    /** From one depth of a world to the next, which is more than all the layers of a level take. */
    private static final int DEPTH_STEP = 100;

    @Override
    public ImportResult read(Path file, Resolver resolver, IProgressMonitor monitor) throws ProblemException {
        Json root = Json.read(resolver.read(file), file);
        if (!root.get("defs").isObject()
                || root.get("levels").or(root.get("worlds")).isNull()) {
            throw root.problem("this JSON file is not an LDtk project");
        }
        // A project without several worlds is laid out as one world is.
        List<Json> worlds = root.get("worlds").items().isEmpty()
                ? List.of(root)
                : root.get("worlds").items();
        LdtkProject project = new LdtkProject(root, worlds, resolver);
        SubMonitor progress = SubMonitor.convert(monitor, project.levelCount());
        for (Json world : worlds) {
            for (Json level : world.get("levels").items()) {
                progress.split(1);
                new LevelReader(project, whole(level, resolver)).read();
            }
        }
        for (Json world : worlds) {
            addWorld(project, world, world.get("identifier").text(FileNames.stem(file)), worlds.size() == 1);
        }
        return resolver.result();
    }

    private static Json whole(Json level, Resolver resolver) throws ProblemException {
        Json reference = level.get("externalRelPath");
        if (reference.isNull() || !level.get("layerInstances").isNull()) {
            return level;
        }
        Path file = resolver.locate(level.file(), reference.text());
        if (!Files.exists(file)) {
            throw reference.problem("the level " + reference.text() + " is missing: there is no " + file);
        }
        Json external = Json.read(resolver.read(file), file);
        if (external.get("uid").whole(0, Integer.MAX_VALUE) != level.get("uid").whole(0, Integer.MAX_VALUE)) {
            throw external.problem("this is not the project's level "
                    + level.get("identifier").text() + "; save the project again in LDtk");
        }
        return external;
    }

    private static void addWorld(LdtkProject project, Json world, String name, boolean only) throws ProblemException {
        Origin origin = new Origin(
                project.file(), only ? "world" : "world " + world.get("iid").text(name));
        ImportedNodes nodes = new ImportedNodes(origin, name, project.pixelsPerUnit());
        LdtkProject.color(project.root().get("bgColor")).ifPresent(nodes.scene()::setBackground);
        String layout = world.get("worldLayout").text("Free");
        double along = 0;
        for (Json level : world.get("levels").items()) {
            Origin levelOrigin = project.originOf(level);
            Node node = nodes.add(
                    nodes.root(), levelOrigin.part(), level.get("identifier").text());
            switch (layout) {
                case "LinearHorizontal" -> {
                    nodes.move(node, along, 0);
                    along += LdtkProject.pixels(level.get("pxWid"));
                }
                case "LinearVertical" -> {
                    nodes.move(node, 0, along);
                    along += LdtkProject.pixels(level.get("pxHei"));
                }
                default ->
                    nodes.move(node, LdtkProject.pixels(level.get("worldX")), LdtkProject.pixels(level.get("worldY")));
            }
            node.setZ(DEPTH_STEP * level.get("worldDepth").whole(-10_000, 10_000, 0));
            ImportedNodes.showScene(node, levelOrigin.path());
        }
        project.resolver().addWorld(origin, nodes.scene());
    }
}
