/** Joins the analysis of Lua to the open project, its Problems view and its commands. */
@NonNullByDefault
package org.tilewright.ui.lua;

import org.eclipse.jdt.annotation.NonNullByDefault;
