/** The outline, the list of references and the preview of a rename. */
@NonNullByDefault
package org.tilewright.ui.lua.views;

import org.eclipse.jdt.annotation.NonNullByDefault;
