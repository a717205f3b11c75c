/** The Inspector's sections for those of our own components that need more than a field for each value. */
@NonNullByDefault
package org.tilewright.ui.scene.sections;

import org.eclipse.jdt.annotation.NonNullByDefault;
