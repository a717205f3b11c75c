package org.tilewright.ui.play;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.eclipse.core.runtime.Platform;
import org.eclipse.debug.core.DebugEvent;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IDebugEventSetListener;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.core.IStreamListener;
import org.eclipse.debug.core.Launch;
import org.eclipse.debug.core.model.IFlushableStreamMonitor;
import org.eclipse.debug.core.model.IProcess;
import org.eclipse.debug.core.model.IStreamMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tilewright.player.link.Message;

/** {@code tilewright play --attached}, under Eclipse's launch manager. Nothing here waits for it. */
final class GameProcess {
    private final IProcess process;
    private final ProcessHandle handle;

    /**
     * @param heard is called on other threads
     * @param ended hears the exit status on another thread, after the last message
     */
    GameProcess(Path project, Consumer<Message> heard, IntConsumer ended) throws IOException {
        String launcher = Platform.OS.isWindows() ? "tilewright.cmd" : "tilewright";
        // The project is the working folder, so that no shell ever reads its name.
        ProcessBuilder command = new ProcessBuilder(
                        Path.of(System.getProperty("tilewright.install"), launcher)
                                .toString(),
                        "play",
                        "--attached",
                        ".")
                .directory(project.toFile());
        command.environment().put("TILEWRIGHT_JAVA_HOME", System.getProperty("java.home"));
        command.environment().put("TILEWRIGHT_HOME", System.getProperty("tilewright.home"));
        ILaunchManager launches = DebugPlugin.getDefault().getLaunchManager();
        Launch launch = new Launch(null, ILaunchManager.RUN_MODE, null);
        launch.setAttribute(DebugPlugin.ATTR_CONSOLE_ENCODING, StandardCharsets.UTF_8.name());
        Process started = command.start();
        handle = started.toHandle();
        process = DebugPlugin.newProcess(launch, started, "Game");
        launches.addLaunch(launch);
        listen(process.getStreamsProxy().getOutputStreamMonitor(), heard);
        listen(process.getStreamsProxy().getErrorStreamMonitor(), heard);
        AtomicBoolean told = new AtomicBoolean();
        IDebugEventSetListener watcher = new IDebugEventSetListener() {
            @Override
            @NonNullByDefault({})
            public void handleDebugEvents(DebugEvent[] events) {
                if (process.isTerminated() && !told.getAndSet(true)) {
                    DebugPlugin.getDefault().removeDebugEventListener(this);
                    launches.removeLaunch(launch);
                    ended.accept(started.exitValue());
                }
            }
        };
        DebugPlugin.getDefault().addDebugEventListener(watcher);
        watcher.handleDebugEvents(new DebugEvent[0]);
    }

    private static void listen(IStreamMonitor stream, Consumer<Message> heard) {
        StringBuilder pending = new StringBuilder();
        IStreamListener lines = (text, source) -> {
            int end = text.lastIndexOf('\n') + 1;
            if (end > 0) {
                pending.append(text, 0, end)
                        .toString()
                        .lines()
                        .map(Message::parse)
                        .forEach(heard);
                pending.setLength(0);
            }
            pending.append(text, end, text.length());
        };
        IFlushableStreamMonitor buffer = (IFlushableStreamMonitor) stream;
        synchronized (stream) {
            lines.streamAppended(stream.getContents(), stream);
            buffer.flushContents();
            buffer.setBuffered(false);
            stream.addListener(lines);
        }
    }

    void send(Message message) {
        try {
            process.getStreamsProxy().write(message.toLine() + "\n");
        } catch (IOException ending) {
            kill();
        }
    }

    /** Its save data is written atomically, so it loses nothing by this. */
    void kill() {
        // Process.destroy would close the streams while Eclipse is reading them.
        handle.descendants().forEach(ProcessHandle::destroyForcibly);
        handle.destroyForcibly();
    }
}
