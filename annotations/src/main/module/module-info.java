module dev.copra.annotations {
    requires transitive org.jspecify;

    exports dev.copra.annotations;
}
