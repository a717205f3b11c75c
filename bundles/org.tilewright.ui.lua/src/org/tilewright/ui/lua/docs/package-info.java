/** The reference and the manual as styled text, which needs no browser. */
@NonNullByDefault
package org.tilewright.ui.lua.docs;

import org.eclipse.jdt.annotation.NonNullByDefault;
