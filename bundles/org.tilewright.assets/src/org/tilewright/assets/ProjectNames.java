package org.tilewright.assets;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.eclipse.emf.ecore.EObject;
import org.tilewright.lua.project.LuaProject;
import org.tilewright.lua.project.ProjectName;
import org.tilewright.lua.types.Library;
import org.tilewright.lua.types.NameKind;
import org.tilewright.model.Animation;
import org.tilewright.model.BakedSheet;
import org.tilewright.model.InputAction;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Property;
import org.tilewright.model.Script;
import org.tilewright.model.Terrain;
import org.tilewright.model.Tile;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.InputActions;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.ProblemException;

/** Gathers what a project's scripts can name in strings: its nodes, tags, terrains, actions and files. */
public final class ProjectNames {
    private static final Set<String> SOUNDS = Set.of("wav", "ogg");

    private ProjectNames() {}

    /** The project's scripts and names as they are on disk, with the API of every plugin. */
    public static LuaProject luaProject(ProjectFiles files) {
        LuaProject project = new LuaProject(files.folder(), Library.installed());
        project.refresh();
        project.setNames(of(files));
        return project;
    }

    /** A scene or tileset that cannot be read gives only its own name. */
    public static List<ProjectName> of(ProjectFiles files) {
        return files.list(name -> true).stream()
                .flatMap(path -> of(files, path).stream())
                .toList();
    }

    /** The name of one file, and those in it. */
    public static List<ProjectName> of(ProjectFiles files, AssetPath path) {
        List<ProjectName> names = new ArrayList<>();
        String file = path.fileName();
        if (SOUNDS.contains(FileNames.extension(file))) {
            names.add(ProjectName.ofFile(NameKind.SOUND, path, path.path().startsWith("audio/") ? "audio" : "sounds"));
        } else if (ImageFiles.isImage(file)) {
            names.add(new ProjectName(NameKind.IMAGE, path.path(), path, ""));
        }
        new Assets(files)
                .aseprite()
                .art(path)
                .ifPresent(art -> art.file()
                        .tags()
                        .forEach(tag -> names.add(new ProjectName(NameKind.ANIMATION, tag.name(), path, ""))));
        FileKind.ofName(file).ifPresent(kind -> {
            switch (kind) {
                case SCENE -> names.add(ProjectName.ofFile(NameKind.SCENE, path, "scenes"));
                case TILESET -> names.add(new ProjectName(NameKind.TILESET, path.path(), path, ""));
                case PROJECT ->
                    InputActions.unlisted(ModelFactory.eINSTANCE.createProject())
                            .forEach(action -> names.add(new ProjectName(NameKind.ACTION, action.getName(), path, "")));
            }
            try {
                files.load(path).document().eAllContents().forEachRemaining(part -> gather(part, path, names));
            } catch (ProblemException e) {
                return;
            }
        });
        return names.stream().filter(name -> !name.text().isEmpty()).distinct().toList();
    }

    private static void gather(EObject part, AssetPath path, List<ProjectName> names) {
        BiConsumer<NameKind, String> add = (kind, text) ->
                names.add(new ProjectName(kind, text, path, part instanceof Node node ? node.getId() : ""));
        switch (part) {
            case Node node -> {
                add.accept(NameKind.NODE, node.getName());
                node.getTags().forEach(tag -> add.accept(NameKind.TAG, tag));
            }
            case Tile tile -> {
                add.accept(NameKind.TILE, tile.getName());
                tile.getTags().forEach(tag -> add.accept(NameKind.TAG, tag));
            }
            case Terrain terrain -> add.accept(NameKind.TERRAIN, terrain.getName());
            case BakedSheet sheet -> add.accept(NameKind.TERRAIN, sheet.getName());
            case Property property
            when !(property.eContainer() instanceof Script) -> add.accept(NameKind.PROPERTY, property.getName());
            case Animation animation -> add.accept(NameKind.ANIMATION, animation.getName());
            case InputAction action -> add.accept(NameKind.ACTION, action.getName());
            default -> {}
        }
    }
}
