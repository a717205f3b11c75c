/** Reads Lua 5.2, whole or broken, into expressions, variables and assignments. */
@NonNullByDefault
package org.tilewright.lua.syntax;

import org.eclipse.jdt.annotation.NonNullByDefault;
