-- A BMFont label is as wide as its longest line's advances and one line height per line; LabelAtlas is a grid.
local function size(name, node) print(name, node:getContentSize().width, node:getContentSize().height) end
local label = CCLabelBMFont:create("COPRA", "res/font.fnt")
size("word", label)
print("anchor", label:getAnchorPoint().x, label:getAnchorPoint().y, label:getString())
for _, text in ipairs { "I", "W", "WIN 10.5", "A\nLONGER\nLINE", "TOP\n\nEND" } do
    label:setString(text)
    size('"' .. text:gsub("\n", "\\n") .. '"', label)
end
label:setString("MIX")
label:setPosition(100, 50)
label:setScale(2)
local box = label:boundingBox()
print("box", label:getString(), box.origin.x, box.origin.y, box.size.width, box.size.height)
size("centred", CCLabelBMFont:create("AB\nWWW", "res/font.fnt", kCCLabelAutomaticWidth, kCCTextAlignmentCenter))
print("wrapped-height", CCLabelBMFont:create("ABCD EFHL OPRS", "res/font.fnt", 100):getContentSize().height)
local digits = CCLabelAtlas:create("2048", "res/digits.png", 16, 24, 48)
size("atlas", digits)
digits:setString(7)
size("atlas-" .. digits:getString(), digits)
