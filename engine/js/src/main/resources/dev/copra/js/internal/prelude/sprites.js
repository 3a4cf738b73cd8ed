// Sprites, textures, frames, animations and their caches.
(function (copra) {
    var Sprite = cc.Sprite.prototype;
    var frames = cc.spriteFrameCache = cc.director.getSpriteFrameCache();
    var textures = cc.textureCache = cc.director.getTextureCache();
    cc.animationCache = cc.director.getAnimationCache();

    function withoutMark(base) {
        return function (name) {
            var given = copra.list(arguments);
            if (typeof name === "string" && name.charAt(0) === "#") given[0] = name.slice(1);
            return base.apply(this, given);
        };
    }

    copra.wrap(Sprite, "initWithFile", function (base) {
        return function (name, rect) {
            var isFrame = !rect && typeof name === "string" && frames.getSpriteFrameByName(name) && !copra.files.isFileExist(name);
            return isFrame ? this.initWithSpriteFrameName(name) : base.call(this, name, rect);
        };
    });
    copra.wrap(Sprite, "initWithSpriteFrameName", withoutMark);
    copra.wrap(Sprite, "setSpriteFrame", withoutMark);

    // A frame's rotation and untrimmed size come with setSpriteFrame; games repeat the defaults here.
    copra.wrap(Sprite, "setTextureRect", function (base) {
        return function (rect, rotated) {
            if (rotated) this.initWithTexture(this.getTexture(), rect, true); else base.call(this, rect);
        };
    });

    copra.alias(Sprite, { setDisplayFrame: "setSpriteFrame", displayFrame: "getSpriteFrame" });
    copra.methods(Sprite, {
        init: function (file, rect) { return file === undefined || this.initWithFile(file, rect); },
        isFrameDisplayed: function (frame) {
            return frame.getTexture() === this.getTexture() && cc.rectEqualToRect(frame.getRect(), this.getTextureRect());
        },
        setDisplayFrameWithAnimationName: function (name, index) {
            this.setSpriteFrame(cc.animationCache.requireAnimation(name).getFrames()[index].getSpriteFrame());
        }
    });
    copra.plainProperties(Sprite, "flippedX flippedY texture textureRectRotated");

    // The second argument is a capacity, which batches here do not need.
    copra.wrap(cc.SpriteBatchNode.prototype, "_ctor", function (base) { return function (image) { base.call(this, image); }; });
    copra.methods(cc.SpriteBatchNode.prototype, { init: function (file) { return !file || this.initWithFile(file); } });
    copra.factories("cc", "SpriteBatchNode", ["createWithTexture"]);
    copra.plainProperties(cc.SpriteBatchNode.prototype, "texture");

    copra.properties(cc.Texture2D.prototype, { pixelsWidth: "PixelsWide", pixelsHeight: "PixelsHigh" });
    copra.computed(cc.Texture2D.prototype, "width", function () { return this.getContentSize().width; });
    copra.computed(cc.Texture2D.prototype, "height", function () { return this.getContentSize().height; });
    copra.methods(cc.Texture2D.prototype, {
        isLoaded: function () { return true; },
        getContentSizeInPixels: function () { return cc.size(this.getPixelsWide(), this.getPixelsHigh()); }
    });

    copra.alias(cc.TextureCache.prototype, { textureForKey: "getTextureForKey" });
    copra.wrap(cc.TextureCache.prototype, "addImage", function (base) {
        return function (file, callback, target) {
            if (typeof callback !== "function") return base.call(this, file, callback);
            var texture = base.call(this, file);
            callback.call(target, texture);
            return texture;
        };
    });
    copra.wrap(cc.TextureCache.prototype, "addImageAsync", function (base) {
        return function (file, callback, target) { base.call(this, file, copra.bound(callback, target)); };
    });

    copra.alias(cc.SpriteFrameCache.prototype, { addSpriteFrames: "addSpriteFramesWithFile", getSpriteFrame: "getSpriteFrameByName" });
    copra.alias(cc.AnimationCache.prototype, { addAnimations: "addAnimationsWithFile" });

    copra.wrap(cc.SpriteFrame.prototype, "_ctor", function (base) {
        return function (image, rect, rotated, offset, size) {
            base.apply(this, rect && rotated !== undefined ? [image, rect, rotated, offset || cc.p(), size || cc.size(rect)] : arguments);
        };
    });

    copra.wrap(cc.Animation.prototype, "_ctor", function (base) {
        return function (list, delay, loops) {
            if (list && list[0] instanceof cc.AnimationFrame) this.initWithAnimationFrames(list, delay || 0, copra.or(loops, 1));
            else base.apply(this, arguments);
        };
    });

    /** Lets setBlendFunc take its two factors apart. */
    Object.keys(cc).forEach(function (name) {
        var members = cc[name] && cc[name].prototype;
        if (!members || !Object.prototype.hasOwnProperty.call(members, "setBlendFunc")) return;
        copra.wrap(members, "setBlendFunc", function (base) {
            return function (src, dst) { base.call(this, dst === undefined ? src : { src: src, dst: dst }); };
        });
    });
})
