package org.tilewright.cli.attached;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.luaj.vm2.Prototype;
import org.tilewright.model.values.AssetPath;
import org.tilewright.player.GameLoop;
import org.tilewright.player.link.Message;
import org.tilewright.runtime.Game;
import org.tilewright.runtime.lua.Debugger;
import org.tilewright.runtime.lua.Stop;

/** Answers the IDE's debugger. While Lua may stop, it runs on a thread of its own, so that the window stays alive. */
final class DebugServer {
    private final Game game;
    private final Link link;
    private final Consumer<Message> later;
    private final Debugger debugger;
    private final ExecutorService luaThread =
            Executors.newSingleThreadExecutor(Thread.ofPlatform().daemon().factory());
    private Message breakpoints = Message.of(Message.Kind.BREAKPOINTS, false);
    private boolean stepping;
    private volatile boolean stopped;

    /** @param later takes the messages that must wait for the end of the tick */
    DebugServer(Game game, Link link, Consumer<Message> later) {
        this.game = game;
        this.link = link;
        this.later = later;
        debugger = game.debug(this::serve);
    }

    void set(Message all) {
        breakpoints = all;
        placeAgain();
    }

    /** Which lines have code depends on the scripts as they now are. One that does not compile has none. */
    void placeAgain() {
        Map<Prototype, List<Debugger.Breakpoint>> byFile = new HashMap<>();
        breakpoints.groups(3).stream()
                .collect(Collectors.groupingBy(each -> each.text(0)))
                .forEach((path, own) -> game.codeOf(AssetPath.parse(path))
                        .ifPresent(code -> byFile.put(
                                code,
                                own.stream()
                                        .map(each -> new Debugger.Breakpoint(each.number(1), each.text(2)))
                                        .toList())));
        debugger.set(byFile, breakpoints.flag(0));
    }

    /** Runs work that calls Lua, and returns when that is done. Closing the window meanwhile ends the process. */
    void run(Runnable work, GameLoop loop) {
        if (!stepping && !breakpoints.flag(0) && breakpoints.groups(3).isEmpty()) {
            work.run();
            return;
        }
        CompletableFuture<Void> done = CompletableFuture.runAsync(work, luaThread);
        boolean waited = false;
        while (!done.isDone()) {
            waited |= stopped;
            if (!stopped) {
                done.thenApply(nothing -> true)
                        .completeOnTimeout(false, 20, TimeUnit.MILLISECONDS)
                        .join();
            } else if (!loop.idle()) {
                Runtime.getRuntime().halt(0);
            }
        }
        done.join();
        if (waited && !stepping) {
            loop.raise();
        }
    }

    private Debugger.Step serve(Stop stop) {
        stopped = true;
        link.send(listing(
                Message.Kind.STOPPED,
                stop.error().lines().findFirst().orElse(""),
                stop.stack().stream().map(call -> List.of(call.handle(), call.name(), call.file(), call.line()))));
        Message message = link.take();
        for (; message.kind() != Message.Kind.RESUME; message = link.take()) {
            switch (message.kind()) {
                case CHILDREN -> reply(message, stop.children(message.number(1)));
                case EVALUATE -> reply(message, List.of(stop.evaluate(message.number(1), message.text(2))));
                case BREAKPOINTS -> set(message);
                default -> later.accept(message);
            }
        }
        Debugger.Step step = Debugger.Step.valueOf(message.text(0));
        stepping = step != Debugger.Step.RUN;
        stopped = false;
        return step;
    }

    private void reply(Message request, List<Debugger.Variable> variables) {
        link.send(listing(
                Message.Kind.REPLY,
                request.text(0),
                variables.stream().map(each -> List.of(each.name(), each.value(), each.handle()))));
    }

    private static Message listing(Message.Kind kind, String first, Stream<List<Object>> groups) {
        return Message.of(
                kind,
                Stream.concat(Stream.of(first), groups.flatMap(List::stream)).toArray());
    }
}
