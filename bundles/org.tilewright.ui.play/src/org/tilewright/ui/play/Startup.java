package org.tilewright.ui.play;

import java.util.stream.Stream;
import org.eclipse.core.commands.Command;
import org.eclipse.core.runtime.Platform;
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
            // Asking loads each of our handlers. Until then its button counts as enabled.
            ICommandService commands = PlatformUI.getWorkbench().getService(ICommandService.class);
            Stream.of(Platform.getExtensionRegistry().getConfigurationElementsFor("org.eclipse.ui.commands"))
                    .filter(each -> each.getContributor().getName().equals(Startup.class.getPackageName()))
                    .map(each -> commands.getCommand(each.getAttribute("id")))
                    .forEach(Command::isEnabled);
            Studio.get().announce(Topic.PLAY);
        });
    }
}
