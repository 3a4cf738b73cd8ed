// Tile maps, whose objects are plain objects with their properties among their fields.
(function (copra) {
    copra.spread(cc.TMXOrientation, "TMX_ORIENTATION_");
    ["HORIZONTAL", "VERTICAL", "DIAGONAL"].forEach(function (name) {
        cc["TMX_TILE_" + name + "_FLAG"] = cc.TMXTileFlags[name] >>> 0;
    });

    var Map = cc.TMXTiledMap.prototype, Layer = cc.TMXLayer.prototype, Group = cc.TMXObjectGroup.prototype;

    copra.alias(Map, { allLayers: "getLayers", propertiesForGID: "getPropertiesForGID" });
    copra.properties(Map, { properties: "", mapOrientation: "", objectGroups: "" });
    copra.properties(Layer, { properties: "", layerName: "", layerOrientation: "" });

    function sides(owner, prefix, getter) {
        copra.computed(owner, prefix + "Width", function () { return this[getter]().width; });
        copra.computed(owner, prefix + "Height", function () { return this[getter]().height; });
    }
    sides(Map, "map", "getMapSize");
    sides(Map, "tile", "getTileSize");
    sides(Layer, "layer", "getLayerSize");
    sides(Layer, "tile", "getMapTileSize");

    copra.methods(Layer, {
        /** In cocos2d-js a layer has one image. This is that of its first tile. */
        getTexture: function () {
            var cell = this.getOccupiedCells()[0], map = this;
            while (map && !(map instanceof cc.TMXTiledMap)) map = map.getParent();
            return cell && map ? map.getTileForGID(this.getTileGIDAt(cell)).getSpriteFrame().getTexture() : null;
        }
    });

    /** Games keep marks on the objects that they are given, so each is made once. */
    function plain(group, object) {
        if (!object) return null;
        if (!group._plain) copra.methods(group, { _plain: new globalThis.Map() });
        if (!group._plain.has(object)) {
            var fields = object.toMap(), shapes = cc.TMXObject.Shape, shape = object.getShape();
            if (shape === shapes.POLYGON || shape === shapes.POLYLINE) {
                // As Tiled writes them: from the object's origin, with y down.
                var origin = object.getOrigin();
                fields[shape === shapes.POLYGON ? "points" : "polylinePoints"] = object.getPoints().map(function (point) {
                    return cc.p(point.x - origin.x, origin.y - point.y);
                });
            }
            group._plain.set(object, fields);
        }
        return group._plain.get(object);
    }

    copra.wrap(Group, "getObjects", function (base) {
        return function () { return base.call(this).map(plain.bind(null, this)); };
    });
    copra.wrap(Group, "getObject", function (base) { return function (name) { return plain(this, base.call(this, name)); }; });
    copra.alias(Group, { objectNamed: "getObject", propertyNamed: "getProperty" });
    copra.properties(Group, { properties: "", groupName: "" });
})
