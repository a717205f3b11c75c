package org.tilewright.ui.widgets;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.tilewright.ui.Messages;

/** An explanation that stands in for something that cannot be shown. */
public final class Notice {
    private Notice() {}

    public static Composite show(Composite parent, String heading, String text) {
        Composite area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(32, 32).spacing(0, 12).applyTo(area);
        Label title = new Label(area, SWT.WRAP);
        title.setFont(JFaceResources.getHeaderFont());
        title.setText(Messages.literal(heading));
        Label body = new Label(area, SWT.WRAP);
        body.setText(Messages.literal(text));
        GridDataFactory.fillDefaults().grab(true, false).applyTo(title);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(body);
        return area;
    }
}
