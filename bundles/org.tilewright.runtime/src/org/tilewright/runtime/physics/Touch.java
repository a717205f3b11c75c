package org.tilewright.runtime.physics;

import org.tilewright.model.Node;

/**
 * That a node touches another, or lies in one of its areas. It is equal from tick to tick for as long as that lasts.
 */
public record Touch(Node node, Node other, boolean trigger, String area) {}
