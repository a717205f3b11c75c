package org.tilewright.ui.play;

import java.util.stream.Stream;
import org.eclipse.core.commands.Command;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;

/** Starts what must listen before anyone plays: the scripts' rulers, and the state of the Play buttons. */
public final class Startup implements IStartup {
    @Override
    public void earlyStartup() {
        PlatformUI.getWorkbench().getDisplay().asyncExec(() -> {
            Play.get();
            TilesetScripts.install(Studio.get());
            // Asking loads each handler. Until then its button counts as enabled.
            Stream.of(PlatformUI.getWorkbench()
                            .getService(ICommandService.class)
                            .getDefinedCommands())
                    .filter(command -> command.getId().startsWith("org.tilewright."))
                    .forEach(Command::isEnabled);
            Studio.get().announce(Topic.PLAY);
        });
    }
}
