/** Lua 5.2 on LuaJ, kept from the machine and with its library mended, and the means to bind Java to it. */
@NonNullByDefault
package org.tilewright.runtime.lua;

import org.eclipse.jdt.annotation.NonNullByDefault;
