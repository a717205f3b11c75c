/** The importer extension point, and applying an import to a project. */
@NonNullByDefault
package org.tilewright.format;

import org.eclipse.jdt.annotation.NonNullByDefault;
