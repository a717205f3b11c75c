/** Changes to a project's files as files. */
@NonNullByDefault
package org.tilewright.editing.assets;

import org.eclipse.jdt.annotation.NonNullByDefault;
