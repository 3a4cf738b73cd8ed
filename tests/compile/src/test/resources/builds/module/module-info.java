module game {
    exports game;
}
