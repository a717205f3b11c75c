package org.tilewright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.eclipse.core.runtime.IExtension;
import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Runs the product's application on a thread of its own, once for all tests. Tycho's UI harness would add Eclipse's IDE
 * bundles, which the product does not have.
 */
final class RunningIde implements BeforeAllCallback {
    @Override
    public void beforeAll(ExtensionContext context) {
        context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(RunningIde.class, key -> start());
    }

    private static AutoCloseable start() {
        FutureTask<Object> application = new FutureTask<>(() -> {
            IExtension declared = Platform.getExtensionRegistry()
                    .getExtension("org.eclipse.core.runtime.applications", "org.tilewright.ide.application");
            return ((IApplication)
                            declared.getConfigurationElements()[0].getChildren("run")[0].createExecutableExtension(
                                    "class"))
                    .start(null);
        });
        Thread.ofPlatform().name("UI").daemon().start(application);
        while (!PlatformUI.isWorkbenchRunning() || PlatformUI.getWorkbench().isStarting()) {
            if (application.isDone()) {
                throw new AssertionError("the IDE did not start", application.exceptionNow());
            }
            Desk.pause(50);
        }
        // The first start shows the sample.
        Desk.until(() -> assertThat(InProject.session().resource().path()).hasToString("scenes/main.scene"));
        return () -> {
            Desk.display().asyncExec(PlatformUI.getWorkbench()::close);
            application.get(30, TimeUnit.SECONDS);
        };
    }
}
