/** What Eclipse's generic editor is given for Lua. */
@NonNullByDefault
package org.tilewright.ui.lua.editor;

import org.eclipse.jdt.annotation.NonNullByDefault;
