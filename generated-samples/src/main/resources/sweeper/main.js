cc.game.onStart = function () {
    cc.view.setDesignResolutionSize(960, 640, cc.ResolutionPolicy.SHOW_ALL);
    cc.LoaderScene.preload(resources, function () {
        cc.director.runScene(new FieldScene());
    });
};
cc.game.run();
