/** A plugin that uses each kind of extension. Build it with {@code tilewright plugin build}. */
package example.toolkit;
