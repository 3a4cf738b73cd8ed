// The parts of cocos2d-js that Copra knows and does not have. Using one throws an error that says so.
(function (copra) {
    /** Names are paths from the global object. One under prototype is a method. */
    function lacks(prefix, names, advice) {
        names.split(" ").forEach(function (name) {
            var path = (prefix + name).split("."), last = path.pop();
            var owner = path.reduce(function (holder, part) { return holder[part]; }, globalThis);
            copra.wrap(owner, last, function () { return copra.lacking((prefix + name).replace(".prototype", ""), advice || ""); });
        });
    }

    var PHYSICS = "With dev.copra:copra-physics, use cc.PhysicsBody and cc.PhysicsWorld.";
    lacks("", "cp Box2D cc.PhysicsSprite cc.PhysicsDebugNode", PHYSICS);

    lacks("", "cc.BuilderReader ccs sp", "Files of CocosBuilder, Cocos Studio and Spine cannot be read.");

    lacks("", "XMLHttpRequest WebSocket SocketIO cc.loader.getXMLHttpRequest cc.sys.openURL jsb.AssetsManager"
        + " jsb.EventListenerAssetsManager jsb.EventAssetsManager cc.EventAssetsManager cc.EventListenerAssetsManager",
        "Scripts have no network; a @Scriptable Java class can give them one.");

    lacks("", "jsb.reflection", "Scripts reach Java through @Scriptable classes.");

    lacks("cc.", "Application.extend AppController setup initDebugSetting RenderDoesnotSupport ContainerStrategy ContentStrategy",
        "Start the game as v3 does, with project.json and cc.game.run.");

    lacks("cc.", "NodeGrid Waves Waves3D Ripple3D Shaky3D Liquid Lens3D Twirl FlipX3D FlipY3D PageTurn3D ShakyTiles3D"
        + " ShatteredTiles3D ShuffleTiles FadeOutTRTiles FadeOutBLTiles FadeOutUpTiles FadeOutDownTiles TurnOffTiles WavesTiles3D"
        + " JumpTiles3D SplitRows SplitCols StopGrid ReuseGrid OrbitCamera waves waves3D ripple3D shaky3D liquid lens3D twirl"
        + " flipX3D flipY3D pageTurn3D shakyTiles3D shatteredTiles3D shuffleTiles turnOffTiles stopGrid reuseGrid orbitCamera",
        "For an effect over a tree of nodes, use cc.EffectNode with a shader.");

    lacks("cc.Transition", "PageTurn TurnOffTiles SplitCols SplitRows FadeTR FadeBL FadeUp FadeDown",
        "The fades, slides, flips and progress transitions are there.");

    lacks("cc.", "shaderCache Node.prototype.setShaderProgram Node.prototype.getShaderProgram Node.prototype.setVertexZ"
        + " Texture2D.prototype.setTexParameters", "Shaders go through cc.GLProgramState.");

    lacks("", "cc.ScrollView cc.TableView cc.TableViewCell cc.TextFieldTTF cc.ControlSlider cc.ControlSwitch cc.ControlStepper"
        + " cc.ControlPotentiometer cc.ControlColourPicker ccui.Layout ccui.HBox ccui.VBox ccui.RelativeBox ccui.ListView"
        + " ccui.PageView ccui.CheckBox ccui.RichText ccui.WebView ccui.VideoPlayer ccui.helper",
        "ccui has Button, Text, TextField, ImageView, Slider, LoadingBar and ScrollView.");

    lacks("ccui.", "Text.prototype.setTouchEnabled Text.prototype.addTouchEventListener ImageView.prototype.setTouchEnabled"
        + " ImageView.prototype.addTouchEventListener ImageView.prototype.setScale9Enabled", "A ccui.Button has that.");

    lacks("", "ccui.Widget.prototype.setBright ccui.Widget.prototype.setLayoutParameter ccui.Widget.prototype.setSizePercent"
        + " ccui.Widget.prototype.setPositionPercent ccui.Widget.prototype.ignoreContentAdaptWithSize"
        + " ccui.Button.prototype.setPressedActionEnabled ccui.Button.prototype.setZoomScale"
        + " cc.GLView.prototype.setRealPixelResolution cc.GLView.prototype.setTargetDensityDPI"
        + " cc.Node.prototype.setOpacityModifyRGB cc.Node.prototype.getOrderOfArrival cc.Node.prototype.setOrderOfArrival"
        + " cc.ParticleSystem.prototype.setDrawMode cc.ParticleSystem.prototype.setShapeType");

    lacks("cc.", "ParticleBatchNode TextureAtlas AtlasNode ComponentContainer inputManager screen async saxParser plistParser"
        + " loader.register loader.loadAliases loader.loadBinary DrawNode.prototype.drawCardinalSpline DrawNode.prototype.drawCatmullRom"
        + " Node.prototype.setAdditionalTransform Node.prototype.setNormalizedPosition Node.prototype.setParent"
        + " Node.prototype.enumerateChildren Director.prototype.setNotificationNode Scheduler.prototype.unscheduleAll"
        + " Scheduler.prototype.pauseAllTargets ActionManager.prototype.removeAllActions"
        + " ActionManager.prototype.pauseAllRunningActions Layer.prototype.setAccelerometerEnabled");
})
