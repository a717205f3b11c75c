package org.tilewright.lua.syntax;

/** A syntax error. */
public record Fault(Span span, String message) {}
