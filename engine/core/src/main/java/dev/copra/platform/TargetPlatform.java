package dev.copra.platform;

/** The kind of system that a game runs on. */
public enum TargetPlatform {
    WINDOWS,
    LINUX,
    MAC,
    ANDROID
}
