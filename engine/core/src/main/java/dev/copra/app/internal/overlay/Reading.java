package dev.copra.app.internal.overlay;

/**
 * Where a game stands.
 *
 * @param position the frame's number, in words
 * @param budgetNanos the time that the game has for a frame
 */
public record Reading(String position, long budgetNanos) {}
