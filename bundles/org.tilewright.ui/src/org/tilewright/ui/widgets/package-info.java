/** Controls and images that more than one view uses. */
@NonNullByDefault
package org.tilewright.ui.widgets;

import org.eclipse.jdt.annotation.NonNullByDefault;
