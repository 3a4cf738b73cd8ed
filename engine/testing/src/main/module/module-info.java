module dev.copra.testing {
    requires transitive dev.copra.desktop;
    requires transitive org.junit.jupiter.api;

    exports dev.copra.testing;

    opens dev.copra.testing to org.junit.platform.commons;
}
