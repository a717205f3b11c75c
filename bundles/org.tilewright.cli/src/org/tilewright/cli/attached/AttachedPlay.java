package org.tilewright.cli.attached;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.tilewright.assets.Assets;
import org.tilewright.assets.CollisionColors;
import org.tilewright.assets.FolderWatcher;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;
import org.tilewright.player.GameLoop;
import org.tilewright.player.PlayOptions;
import org.tilewright.player.link.Message;
import org.tilewright.render.OpenGlException;
import org.tilewright.render.Overlay;
import org.tilewright.render.Projection;
import org.tilewright.runtime.Game;

/** Plays what the IDE asks for, and takes up its edits and those on disk between ticks. */
public final class AttachedPlay {
    private final Link link;
    private final Game game;
    private final LiveDocuments documents;
    private final DebugServer debugger;
    /** What arrived before the start, or while Lua was stopped. */
    private final List<Message> waiting;

    private final Set<Path> changed = ConcurrentHashMap.newKeySet();
    private final Set<Problem> told = new HashSet<>();
    private boolean outlining;

    private AttachedPlay(Link link, Game game, List<Message> waiting) {
        this.link = link;
        this.game = game;
        this.waiting = waiting;
        documents = new LiveDocuments(game);
        debugger = new DebugServer(game, link, waiting::add);
    }

    public static void run(Path project, PlayOptions options) throws ProblemException, OpenGlException {
        Link link = new Link();
        ProjectFiles files = ProjectFiles.around(project);
        List<Message> waiting = new ArrayList<>();
        Message message = link.take();
        for (; message.kind() != Message.Kind.START; message = link.take()) {
            if (message.kind() == Message.Kind.DOCUMENT) {
                files.adopt(AssetPath.parse(message.text(0)), LiveDocuments.read(message, files));
            } else {
                waiting.add(message);
            }
        }
        Game game = new Game(
                new Assets(files),
                AssetPath.parse(message.text(0)),
                line -> link.send(Message.of(Message.Kind.PRINTED, line)),
                link::complain);
        if (message.words().size() > 1) {
            game.startAt(new Vector2d(Double.parseDouble(message.text(1)), Double.parseDouble(message.text(2))));
        }
        new AttachedPlay(link, game, waiting).play(options);
    }

    @SuppressWarnings("try")
    private void play(PlayOptions options) throws ProblemException, OpenGlException {
        Path folder = game.assets().files().folder();
        try (FolderWatcher watcher = new FolderWatcher(folder, changed::addAll)) {
            options.play(game, loop -> {
                loop.runLuaWith(work -> debugger.run(work, loop));
                loop.eachFrame(() -> catchUp(loop));
                loop.overlay(this::outline);
            });
        } catch (ProblemException e) {
            throw e;
        } catch (IOException e) {
            throw new ProblemException(folder, e);
        }
    }

    private void catchUp(GameLoop loop) {
        List<Message> messages = new ArrayList<>(waiting);
        waiting.clear();
        messages.addAll(link.drain());
        for (Message message : messages) {
            switch (message.kind()) {
                case PAUSE -> loop.setPaused(message.flag(0));
                case TICK -> loop.step();
                case OVERLAY -> outlining = message.flag(0);
                case BREAKPOINTS -> debugger.set(message);
                case DOCUMENT -> take(message);
                default -> {}
            }
        }
        List<Path> files = List.copyOf(changed);
        files.forEach(changed::remove);
        List<AssetPath> paths = files.stream()
                .filter(file -> !Files.isDirectory(file))
                .flatMap(file -> game.assets().files().pathOf(file).stream())
                .filter(path -> !documents.isFromEditor(path))
                .toList();
        if (paths.stream().anyMatch(path -> FileNames.extension(path.fileName()).equals("lua"))) {
            debugger.placeAgain();
        }
        paths.forEach(path -> debugger.run(() -> game.reload(path), loop));
        game.assets().problems().stream().filter(told::add).forEach(this::complain);
    }

    private void take(Message document) {
        try {
            documents.take(document);
        } catch (ProblemException e) {
            complain(e.problem());
        }
    }

    private void complain(Problem problem) {
        link.complain(game.assets().files().describe(problem));
    }

    private void outline(Overlay overlay) {
        if (!outlining) {
            return;
        }
        Projection view = overlay.viewport().project(new Matrix3x2d(), 0);
        for (org.tilewright.runtime.Outline shape : game.outlines(view.visible())) {
            overlay.path(
                    shape.points().stream().map(view::toPixel).toList(),
                    shape.closed(),
                    CollisionColors.of(shape.role()),
                    1);
        }
    }
}
