package dev.copra.render.internal;

/** Drawing that plain quads cannot do. It runs at its slot's place in painter's order, and ends the batch before it. */
@FunctionalInterface
public interface DrawCommand {
    /** Draws in the slot's own space. It runs only when there is GL, and must not change the draw tree. */
    void draw(Canvas canvas);
}
