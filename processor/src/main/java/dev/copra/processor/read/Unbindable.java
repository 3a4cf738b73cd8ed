package dev.copra.processor.read;

/** Says which part of a member's signature scripts cannot use, and why. */
final class Unbindable extends Exception {
    private static final long serialVersionUID = 1;

    final String reason;
    final String mend;

    Unbindable(String reason, String mend) {
        super(reason, null, false, false);
        this.reason = reason;
        this.mend = mend;
    }
}
