// Nodes and layers: properties, attr, and the names that differ from the engine's.
(function (copra) {
    var Node = cc.Node.prototype;
    var removeChild = Node.removeChild, removeAndClean = Node.removeFromParentAndCleanup;

    function cleans(cleanup) { return cleanup === undefined || !!cleanup; }

    /** One collector frees script and engine alike, so an object lives for as long as either can reach it. */
    function self() { return this; }
    Object.keys(cc).forEach(function (name) {
        var members = cc[name] && cc[name].prototype;
        if (members && members._ctor && Object.getPrototypeOf(members) === cc.Class.prototype) {
            copra.methods(members, { retain: self, release: self });
        }
    });

    copra.alias(Node, {
        ignoreAnchorPointForPosition: "setIgnoreAnchorPointForPosition",
        getRotationX: "getRotationSkewX", setRotationX: "setRotationSkewX",
        getRotationY: "getRotationSkewY", setRotationY: "setRotationSkewY",
        getZOrder: "getLocalZOrder", setZOrder: "setLocalZOrder",
        getUserObject: "getUserData", setUserObject: "setUserData",
        pauseSchedulerAndActions: "pause", resumeSchedulerAndActions: "resume",
        nodeToParentTransform: "getNodeToParentTransform", parentToNodeTransform: "getParentToNodeTransform",
        nodeToWorldTransform: "getNodeToWorldTransform", worldToNodeTransform: "getWorldToNodeTransform",
        boundingBox: "getBoundingBox",
        // Children are always in order.
        sortAllChildren: "getChildren"
    });

    copra.methods(Node, {
        init: function () { return true; },
        attr: function (values) { for (var name in values) this[name] = values[name]; },

        removeFromParent: function (cleanup) { removeAndClean.call(this, cleans(cleanup)); },
        removeFromParentAndCleanup: function (cleanup) { this.removeFromParent(cleanup); },
        removeChild: function (child, cleanup) { if (child) removeChild.call(this, child, cleans(cleanup)); },
        removeChildByTag: function (tag, cleanup) { this.removeChild(this.getChildByTag(tag), cleanup); },
        removeAllChildren: function (cleanup) { this.removeAllChildrenWithCleanup(cleans(cleanup)); },

        _getWidth: function () { return this.getContentSize().width; },
        _getHeight: function () { return this.getContentSize().height; },
        _setWidth: function (width) { this.setContentSize(width, this.getContentSize().height); },
        _setHeight: function (height) { this.setContentSize(this.getContentSize().width, height); },
        _getAnchorX: function () { return this.getAnchorPoint().x; },
        _getAnchorY: function () { return this.getAnchorPoint().y; },
        _setAnchorX: function (x) { this.setAnchorPoint(x, this.getAnchorPoint().y); },
        _setAnchorY: function (y) { this.setAnchorPoint(this.getAnchorPoint().x, y); },

        getActionManager: function () { return cc.director.getActionManager(); },
        convertTouchToNodeSpaceAR: function (touch) { return this.convertToNodeSpaceAR(touch.getLocation()); },

        /** The box around this node and its visible descendants. */
        getBoundingBoxToWorld: function () {
            var own = cc.rectApplyAffineTransform(cc.rect(cc.p(), this.getContentSize()), this.getNodeToWorldTransform());
            return this.getChildren().reduce(function (box, child) {
                return child.isVisible() ? cc.rectUnion(box, child.getBoundingBoxToWorld()) : box;
            }, own);
        }
    });

    cc.each({ width: "Width", height: "Height", anchorX: "AnchorX", anchorY: "AnchorY" }, function (stem, name) {
        copra.property(Node, name, "_get" + stem, "_set" + stem);
    });
    copra.properties(Node, {
        x: "PositionX", y: "PositionY", zIndex: "LocalZOrder", ignoreAnchor: "IgnoreAnchorPointForPosition",
        cascadeOpacity: "CascadeOpacityEnabled", cascadeColor: "CascadeColorEnabled"
    });
    copra.plainProperties(Node, "rotation rotationX rotationY scale scaleX scaleY skewX skewY visible color opacity"
        + " userData userObject parent children childrenCount running scheduler actionManager");

    // In a browser a tag can be anything. One that is no number becomes a field of that node.
    copra.computed(Node, "tag", function () { return this.getTag(); }, function (tag) {
        if (typeof tag === "number") this.setTag(tag);
        else Object.defineProperty(this, "tag", { value: tag, writable: true, enumerable: true, configurable: true });
    });

    // A subclass with no ctor of its own passes on whatever it was given.
    copra.wrap(cc.Scene.prototype, "_ctor", function (base) { return function () { base.call(this); }; });

    // Baking caches a layer on a canvas. Here every layer that stands still costs nothing.
    copra.methods(cc.Layer.prototype, { bake: self, unbake: self, isBaked: function () { return false; } });

    copra.wrap(cc.LayerColor.prototype, "_ctor", function (base) {
        return function () {
            base.call(this);
            cc.LayerColor.prototype.init.apply(this, arguments);
        };
    });
    copra.methods(cc.LayerColor.prototype, {
        init: function (color, width, height) {
            return (!color && width === undefined)
                || this.initWithColor(color || cc.color.BLACK, copra.or(width, cc.winSize.width), copra.or(height, cc.winSize.height));
        },
        changeWidth: Node._setWidth,
        changeHeight: Node._setHeight,
        changeWidthAndHeight: Node.setContentSize
    });

    copra.methods(cc.LayerGradient.prototype, {
        init: function (start, end, vector) { return !start || this.initWithColor(start, end, vector); },
        changeWidth: Node._setWidth,
        changeHeight: Node._setHeight,
        changeWidthAndHeight: Node.setContentSize
    });
    copra.plainProperties(cc.LayerGradient.prototype, "startColor endColor startOpacity endOpacity vector compressedInterpolation");

    /** Shows one of several layers at a time. */
    cc.LayerMultiplex = cc.Layer.extend({
        ctor: function (layers) {
            this._super();
            this._layers = Array.isArray(layers) ? layers.slice() : copra.list(arguments).filter(Boolean);
            if (this._layers.length) this.switchTo(0);
        },
        addLayer: function (layer) { this._layers.push(layer); },
        switchTo: function (index) {
            this.removeChild(this._shown);
            this.addChild(this._shown = this._layers[index]);
        }
    });
    copra.factories("cc", "LayerMultiplex", ["create"]);
})
