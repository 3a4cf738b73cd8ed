package dev.copra.bench;

import java.nio.ByteBuffer;

/**
 * What a scene holds and how it moves, as seeded functions of a sprite's or a group's number. Positions are of centres,
 * in pixels from the bottom left.
 *
 * @param scene which scene
 * @param count how many sprites it has
 */
public record Workload(SceneKind scene, int count) {
    public static final int WIDTH = 1280;
    public static final int HEIGHT = 720;
    public static final int SPRITE_SIZE = 8;

    /** A power of two, so that durations of whole frames are exact and both engines end a move on the same frame. */
    public static final int FPS = 64;

    public static final int GROUP_DEPTH = 4;
    public static final int GROUP_CHILDREN = 10;

    public static final int TILE_SIZE = 32;
    public static final int TILE_KINDS = 16;

    /** Each particle lives for a second, and shrinks from a sprite's size to half. */
    public static final int PARTICLE_SPEED = 40;

    /** How many different numbers of five digits the labels show. */
    public static final int LABEL_NUMBERS = 1000;

    /** The step of libGDX's table of sines, in degrees. Each entry is exact for the middle of its step. */
    private static final float ANGLE_STEP = 360f / 16_384;

    /** With whole steps a frame, this keeps groups at angles where both engines agree on the picture. */
    public static final float START_DEGREES = ANGLE_STEP / 2;

    private static final long SEED = 0x436f707261L;
    private static final int[] TEXTURE_SIZES = {8, 12, 16, 24, 32, 40, 48, 64};

    /** How far a child may lie from its group's centre, by the child's depth. */
    private static final float[] SPREAD = {0, 190, 90, 45, 22};

    public int textureCount() {
        return scene == SceneKind.TEXTURES ? TEXTURE_SIZES.length : 1;
    }

    public int textureOf(int sprite) {
        return sprite % textureCount();
    }

    public int textureSize(int texture) {
        return TEXTURE_SIZES[texture];
    }

    /** Returns opaque RGBA, top row first. The gradients show a flip, a turn or a wrong order in the picture. */
    public ByteBuffer texturePixels(int texture) {
        int size = textureSize(texture);
        ByteBuffer pixels = ByteBuffer.allocate(size * size * 4);
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                pixels.put((byte) (55 + 200 * x / (size - 1)));
                pixels.put((byte) (55 + 200 * y / (size - 1)));
                pixels.put((byte) (255 - 35 * texture));
                pixels.put((byte) 255);
            }
        }
        return pixels.flip();
    }

    public float x(int sprite) {
        return WIDTH * random(sprite, 0);
    }

    public float y(int sprite) {
        return HEIGHT * random(sprite, 1);
    }

    /** Tells whether a sprite repeats a move by ({@link #moveX}, {@link #moveY}) and a move back. */
    public boolean runsActions(int sprite) {
        return scene == SceneKind.ACTIONS
                || scene == SceneKind.TEXTURES
                || (scene == SceneKind.SPARSE && sprite % 100 == 0);
    }

    /** Tells whether each sprite moves itself by ({@link #moveX}, {@link #moveY}) a second. */
    public boolean movesItself() {
        return scene == SceneKind.UPDATE || scene == SceneKind.SORTED;
    }

    public float moveX(int sprite) {
        return 60 * signed(sprite, 2);
    }

    public float moveY(int sprite) {
        return 60 * signed(sprite, 3);
    }

    /** Returns how long each of a sprite's two moves lasts: whole frames, from 0.5 to 1.5 seconds. */
    public float moveSeconds(int sprite) {
        return (float) Math.floor(FPS * (0.5f + random(sprite, 4))) / FPS;
    }

    /** Returns how long each of the three actions in {@link SceneKind#MIXED} lasts: from 0.25 to 0.75 seconds. */
    public float mixedSeconds(int sprite) {
        return (float) Math.floor(FPS * moveSeconds(sprite) / 2) / FPS;
    }

    /** Returns which action a sprite makes at a step of its round: 0 moves, 1 turns and 2 fades. */
    public int mixedAction(int sprite, int step) {
        return (sprite + step) % 3;
    }

    /** Returns how far a sprite turns anticlockwise in a round. */
    public float mixedDegrees(int sprite) {
        return 180 * signed(sprite, 7);
    }

    /** Returns what a sprite fades to in a round. The peer keeps only even values. */
    public int mixedOpacity(int round) {
        return round % 2 == 0 ? 100 : 254;
    }

    /** Returns the cells along one side of the tile map. */
    public int mapSide() {
        return Math.max(64, (int) Math.sqrt(count));
    }

    public int tileOf(int cell) {
        return (int) (TILE_KINDS * random(cell, 0));
    }

    /** Returns how many pixels the map has scrolled up, and to the right, at a frame: four more each, to and fro. */
    public int scroll(int frame) {
        int reach = mapSide() * TILE_SIZE - WIDTH;
        return reach - Math.abs((int) (4L * frame % (2L * reach)) - reach);
    }

    /** Returns which of the {@link #LABEL_NUMBERS} a label shows. */
    public int labelChoice(int label, int frame) {
        return (int) ((7919L * label + 37L * frame) % LABEL_NUMBERS);
    }

    public static int labelNumber(int choice) {
        return 10_007 + 89 * choice;
    }

    /** Brings a coordinate that has left the screen back in at the other side. */
    public static float wrap(float coordinate, int size) {
        return coordinate < 0 ? coordinate + size : coordinate >= size ? coordinate - size : coordinate;
    }

    /** Returns how many sprites are removed and made each frame. New ones take the next free numbers. */
    public int churnPerFrame() {
        return scene == SceneKind.CHURN ? Math.max(1, count / 100) : 0;
    }

    /** Returns where the nested scene's nth node, counted depth first, lies in its parent. */
    public float nestedX(int node, int depth) {
        return depth == 0 ? WIDTH / 2f + 280 * signed(node, 5) : SPREAD[depth] * signed(node, 5);
    }

    public float nestedY(int node, int depth) {
        return depth == 0 ? HEIGHT / 2f : SPREAD[depth] * signed(node, 6);
    }

    /** Returns how far a group turns anticlockwise in each {@link #moveSeconds}: at 45 to 90 degrees a second. */
    public float turnDegrees(int node) {
        int stepsPerFrame = 32 + (int) (32 * random(node, 7));
        return stepsPerFrame * ANGLE_STEP * FPS * moveSeconds(node);
    }

    private static float signed(int number, int property) {
        return 2 * random(number, property) - 1;
    }

    /** SplitMix64 at a chosen place in its sequence, from 0 up to 1. It keeps no state and allocates nothing. */
    private static float random(int number, int property) {
        long z = SEED + (8L * number + property) * 0x9e3779b97f4a7c15L;
        z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return (float) ((z ^ (z >>> 31)) >>> 40) / (1 << 24);
    }
}
