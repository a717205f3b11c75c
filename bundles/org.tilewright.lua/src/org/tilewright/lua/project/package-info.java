/** A project's scripts and names, as the analysis of any one script sees them. */
@NonNullByDefault
package org.tilewright.lua.project;

import org.eclipse.jdt.annotation.NonNullByDefault;
