package org.tilewright.ui.lua.docs;

import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.text.AbstractInformationControl;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IInformationControlExtension2;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.tilewright.assets.Pixels;
import org.tilewright.lua.assist.Doc;
import org.tilewright.ui.widgets.Images;

/** The box of a hover, and the one beside the list of proposals. */
@NonNullByDefault({})
public final class DocPopup extends AbstractInformationControl implements IInformationControlExtension2 {
    public static final IInformationControlCreator CREATOR = DocPopup::new;

    private static final int TILE_SIDE = 64;
    private static final int WIDEST = 620;
    private static final int MARGIN = 6;

    private StyledText text;
    private Label picture;
    private Composite area;

    /** What it shows. */
    public record Content(Doc doc, Optional<Pixels> tile) {}

    private DocPopup(Shell parent) {
        super(parent, false);
        create();
    }

    @Override
    protected void createContent(Composite parent) {
        area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(MARGIN, MARGIN).applyTo(area);
        text = new StyledText(area, SWT.READ_ONLY | SWT.WRAP);
        text.setCaret(null);
        text.setLineSpacing(3);
        text.setLayoutData(new GridData(GridData.FILL_BOTH));
        picture = new Label(area, SWT.NONE);
        picture.addListener(SWT.Dispose, event -> show(Optional.empty()));
        List.of(area, text, picture).forEach(Ink.POPUP::underlay);
    }

    private void show(Optional<Pixels> tile) {
        Image old = picture.getImage();
        picture.setImage(tile.isPresent() ? Images.icon(tile.get(), TILE_SIDE) : null);
        GridDataFactory.swtDefaults().exclude(tile.isEmpty()).applyTo(picture);
        picture.setVisible(tile.isPresent());
        if (old != null) {
            old.dispose();
        }
    }

    @Override
    public void setInput(Object input) {
        Page page = new Page();
        if (input instanceof Content content) {
            page.doc(content.doc);
            show(content.tile);
        }
        page.showIn(text);
    }

    @Override
    public boolean hasContents() {
        return text.getCharCount() > 0;
    }

    @Override
    public Point computeSizeHint() {
        Point limits = getSizeConstraints();
        ((GridData) text.getLayoutData()).widthHint = Math.min(
                text.computeSize(SWT.DEFAULT, SWT.DEFAULT).x + MARGIN,
                limits == null || limits.x <= 0 ? WIDEST : Math.min(WIDEST, limits.x - 3 * MARGIN));
        return getShell().computeSize(SWT.DEFAULT, SWT.DEFAULT, true);
    }

    @Override
    public IInformationControlCreator getInformationPresenterControlCreator() {
        return CREATOR;
    }
}
