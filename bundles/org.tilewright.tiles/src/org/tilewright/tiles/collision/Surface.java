package org.tilewright.tiles.collision;

/** How an edge feels. */
public record Surface(double friction, double bounce) {}
