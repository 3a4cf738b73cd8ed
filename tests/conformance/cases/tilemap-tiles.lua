-- Map and layer geometry, and tile GIDs and flip flags in CSV, base64, zlib and gzip layers.
local map = cc.TMXTiledMap:create("res/ortho.tmx")
local size = map:getContentSize()
print("map", map:getMapSize().width, map:getMapSize().height, map:getTileSize().width, size.width, size.height,
    map:getMapOrientation() == cc.TMX_ORIENTATION_ORTHO)
for _, name in ipairs { "ground", "plain", "zlib", "gzip" } do
    local layer, gids = map:getLayer(name), {}
    for y = 0, 3 do
        for x = 0, 4 do gids[#gids + 1] = layer:getTileGIDAt(cc.p(x, y)) end
    end
    print(layer:getLayerName(), "z", layer:getLocalZOrder(), "gids", unpack(gids))
end
local flags = {}
for i = 0, 3 do flags[i + 1] = bit.rshift(select(2, map:getLayer("zlib"):getTileGIDAt(cc.p(i, i))), 29) end
print("flags", unpack(flags))
print("missing", map:getLayer("nothing") or "null")
local ground = map:layerNamed("ground")
local tile = ground:getTileAt(cc.p(4, 1))
print("tile", tile:getPositionX(), tile:getPositionY(), tile:getContentSize().width, tile:getContentSize().height,
    "rect", tile:getTextureRect().x, tile:getTextureRect().y, "empty", ground:tileAt(ccp(1, 1)) or "null")
ground:setTileGID(5, cc.p(1, 1))
ground:removeTileAt(cc.p(0, 0))
print("edited", ground:tileGIDAt(ccp(1, 1)), ground:tileGIDAt(ccp(0, 0)))
local iso = ccexp.TMXTiledMap:create("res/iso.tmx")
print("iso", iso:getContentSize().width, iso:getContentSize().height, iso:getMapOrientation() == cc.TMX_ORIENTATION_ISO)
for _, at in ipairs { cc.p(0, 0), cc.p(4, 0), cc.p(0, 3), cc.p(2, 1) } do
    local flat, slanted = ground:getPositionAt(at), iso:getLayer("floor"):getPositionAt(at)
    print("position", at.x, at.y, "ortho", flat.x, flat.y, "iso", slanted.x, slanted.y)
end
