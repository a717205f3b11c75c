package org.tilewright.ide;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.osgi.service.datalocation.Location;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.osgi.framework.FrameworkUtil;

/** Runs the workbench, in a workspace that the user never has to think about. */
@NonNullByDefault({})
public final class Application implements IApplication {
    @Override
    public Object start(IApplicationContext context) throws IOException {
        WarmUp.start();
        Display.setAppName("Tilewright");
        URL styles =
                FileLocator.toFileURL(FrameworkUtil.getBundle(Application.class).getEntry("css/gtk.css"));
        System.setProperty("org.eclipse.swt.internal.gtk.cssFile", styles.getPath());
        Display display = PlatformUI.createDisplay();
        try {
            chooseWorkspace();
            if (PlatformUI.createAndRunWorkbench(display, new Advisor()) == PlatformUI.RETURN_RESTART) {
                Location workspace = Platform.getInstanceLocation();
                Runtime.getRuntime().addShutdownHook(new Thread(() -> startAgain(workspace)));
            }
            return EXIT_OK;
        } finally {
            display.dispose();
        }
    }

    /** A second IDE takes the next workspace that is free. */
    private static void chooseWorkspace() throws IOException {
        Location location = Platform.getInstanceLocation();
        for (int number = 1; !location.isSet(); number++) {
            Path folder =
                    Files.createDirectories(Folders.home().resolve(number == 1 ? "workspace" : "workspace-" + number));
            location.set(new URL("file", null, folder.toString()), true);
        }
    }

    private static void startAgain(Location workspace) {
        // Java may take seconds more to exit, and the next IDE would take another workspace meanwhile.
        workspace.release();
        try {
            String script = Platform.OS.isWindows() ? "tilewright.cmd" : "tilewright";
            new ProcessBuilder(Folders.install().resolve(script).toString())
                    .inheritIO()
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void stop() {
        if (PlatformUI.isWorkbenchRunning()) {
            PlatformUI.getWorkbench().getDisplay().syncExec(PlatformUI.getWorkbench()::close);
        }
    }
}
