package org.tilewright.ide;

import java.util.List;
import java.util.Locale;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.IStatusLineManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.tilewright.model.Project;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;
import org.tilewright.ui.widgets.FileDrops;

/** The one window: its title, its menus and its status line. */
@NonNullByDefault({})
final class WindowAdvisor extends WorkbenchWindowAdvisor {
    /**
     * Each menu's name and its groups, into which plugins put commands as {@code menu:org.tilewright.file?after=new}.
     */
    private static final List<List<String>> MENUS = List.of(
            List.of("&File", "new", "save", "import", "team", "settings", "quit"),
            List.of("&Edit", "undo", "clipboard", "more"),
            List.of("&Scene", "add", "node"),
            List.of("&Tiles", "mode", "tools", "orient", "brush", "stamps"),
            List.of("&Layer", "layers", "order", "size", "terrain"),
            List.of("&Play", "start", "running", "steps", "breakpoints"),
            List.of("T&ools", "tools"),
            List.of("&View", "zoom", "switches", "views", "theme"),
            List.of("&Help", "help"));

    private static final String MAXIMIZED = "maximized";

    WindowAdvisor(IWorkbenchWindowConfigurer configurer) {
        super(configurer);
    }

    @Override
    public ActionBarAdvisor createActionBarAdvisor(IActionBarConfigurer configurer) {
        return new ActionBarAdvisor(configurer) {
            @Override
            protected void fillMenuBar(IMenuManager bar) {
                for (List<String> names : MENUS) {
                    MenuManager menu = new MenuManager(
                            names.getFirst(),
                            "org.tilewright."
                                    + names.getFirst().replace("&", "").toLowerCase(Locale.ROOT));
                    names.stream().skip(1).forEach(group -> menu.add(new Separator(group)));
                    bar.add(menu);
                }
            }

            @Override
            protected void fillStatusLine(IStatusLineManager line) {
                Studio.get().messages().install(line);
            }
        };
    }

    @Override
    public void preWindowOpen() {
        IWorkbenchWindowConfigurer configurer = getWindowConfigurer();
        configurer.setTitle("Tilewright");
        configurer.setShowCoolBar(false);
        configurer.setShowPerspectiveBar(false);
        configurer.setShowProgressIndicator(true);
        configurer.addEditorAreaTransfer(FileTransfer.getInstance());
        configurer.configureEditorAreaDropListener(FileDrops.listener((files, at) -> {
            Studio studio = Studio.get();
            files.forEach(file -> studio.attempt(() -> new Projects(studio).openAny(file)));
        }));
    }

    @Override
    public void postWindowCreate() {
        IEclipsePreferences memory = InstanceScope.INSTANCE.getNode("org.tilewright.ide");
        Shell shell = getWindowConfigurer().getWindow().getShell();
        if (memory.getBoolean(MAXIMIZED, true)) {
            shell.setBounds(shell.getMonitor().getClientArea());
            shell.setMaximized(true);
        }
        shell.addListener(SWT.Dispose, event -> memory.putBoolean(MAXIMIZED, shell.getMaximized()));
    }

    @Override
    public void postWindowOpen() {
        Studio studio = Studio.get();
        IWorkbenchWindow window = getWindowConfigurer().getWindow();
        studio.install(window);
        SourceWatch.install(studio, window.getShell());
        SideTabs.install(studio, window.getShell());
        studio.follow(
                window.getShell(),
                () -> getWindowConfigurer()
                        .setTitle(studio.project()
                                        .flatMap(project -> project.assets().settings())
                                        .map(Project::getName)
                                        .filter(name -> !name.isBlank())
                                        .map(name -> name + " - ")
                                        .orElse("")
                                + "Tilewright"),
                Topic.MODEL);
    }

    @Override
    public boolean preWindowShellClose() {
        return Studio.get().close();
    }
}
