package org.tilewright.ide.welcome;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.osgi.framework.FrameworkUtil;
import org.tilewright.assets.ImageFiles;
import org.tilewright.assets.Pixels;
import org.tilewright.ide.Projects;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Tool;
import org.tilewright.ui.widgets.Images;
import org.tilewright.ui.widgets.Panels;

/** Offers the samples, the ways to start a project, and the recent ones. */
final class WelcomePage {
    /** In points. */
    private static final int MOST_WIDTH = 740;

    private static final int MARGIN = 20;
    private static final int MOST_RECENT = 4;

    private final Studio studio;
    private final ScrolledComposite scroller;
    private final Composite body;
    private final Control first;

    WelcomePage(Composite parent, Studio studio) {
        this.studio = studio;
        scroller = Panels.scroller(parent);
        body = (Composite) scroller.getContent();

        addBanner();
        first = sample("Platformer", "Slopes, ledges, coins and beetles", "platformer", "openPlatformer");
        sample("Top-down", "Paths, lights and a minimap", "topdown", "openTopDown");
        Composite start = column("Start");
        command(start, "New Project", "Empty, with art, or from a sample", "newProject")
                .withIcon("new-project");
        command(start, "Import", "From Tiled, LDtk or Aseprite", "importFile").withIcon("import");
        command(start, "Open Project", "A folder that you have already", "openProject")
                .withIcon("open-project");
        command(start, "Tutorial", "A first game in ten minutes", "showTutorial")
                .withIcon("docs");
        addRecent(column("Recent"));
        scroller.addListener(SWT.Resize, event -> arrange());
        arrange();
    }

    Control focusControl() {
        return first;
    }

    private void arrange() {
        int width = Math.max(1, scroller.getClientArea().width);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .equalWidth(true)
                .spacing(16, 12)
                .margins(Math.max(MARGIN, (width - MOST_WIDTH) / 2), MARGIN / 2)
                .applyTo(body);
        scroller.setMinHeight(body.computeSize(width, SWT.DEFAULT).y);
        body.layout();
        if (first.isFocusControl()) {
            scroller.setOrigin(0, 0);
        }
    }

    private void addBanner() {
        Composite banner = new Composite(body, SWT.NONE);
        GridDataFactory.fillDefaults().span(2, 1).applyTo(banner);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(12, 0).applyTo(banner);
        LocalResourceManager resources = new LocalResourceManager(JFaceResources.getResources(), banner);
        Label logo = new Label(banner, SWT.NONE);
        Image mark = Images.icon(art("logo256"), 48);
        logo.setImage(mark);
        logo.addListener(SWT.Dispose, event -> mark.dispose());
        GridDataFactory.swtDefaults().span(1, 2).applyTo(logo);
        Label name = new Label(banner, SWT.NONE);
        name.setFont(resources.create(
                JFaceResources.getDefaultFontDescriptor().increaseHeight(9).setStyle(SWT.BOLD)));
        name.setText("Tilewright");
        new Label(banner, SWT.NONE).setText("Open a sample and press F5 to play it, or start a game of your own.");
    }

    private Composite column(String heading) {
        Composite column = new Composite(body, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(column);
        GridLayoutFactory.fillDefaults().spacing(0, 6).applyTo(column);
        Label label = new Label(column, SWT.NONE);
        label.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
        label.setText(heading);
        return column;
    }

    private Control sample(String title, String detail, String picture, String command) {
        return command(body, title + " Sample", detail, command).withPicture(art(picture));
    }

    private Card command(Composite parent, String title, String detail, String name) {
        return new Card(
                parent,
                title,
                detail,
                () -> studio.attempt(Tool.command("", title, name).work()));
    }

    private void addRecent(Composite column) {
        List<java.nio.file.Path> recent = Projects.recent();
        if (recent.isEmpty()) {
            new Label(column, SWT.NONE).setText("Projects that you open are listed here.");
        }
        recent.stream()
                .limit(MOST_RECENT)
                .forEach(folder -> new Card(
                                column,
                                String.valueOf(folder.getFileName()),
                                folder.toString(),
                                () -> studio.attempt(() -> new Projects(studio).open(folder, true)))
                        .withIcon("project"));
    }

    private static Pixels art(String name) {
        String entry = "branding/" + name + ".png";
        try (InputStream in =
                FrameworkUtil.getBundle(WelcomePage.class).getEntry(entry).openStream()) {
            return ImageFiles.decode(in.readAllBytes(), java.nio.file.Path.of(entry));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
