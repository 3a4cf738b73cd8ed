-- A Menu starts at the screen centre and aligns its items by their scaled sizes.
local function item(file) return cc.MenuItemImage:create(file, file) end
local items = { item("res/flag.png"), item("res/disc.png"), item("res/stripes.png") }
local menu = cc.Menu:create(unpack(items))
local function layout(label)
    local seen = {}
    for i, each in ipairs(items) do seen[2 * i - 1], seen[2 * i] = each:getPosition() end
    print(label, unpack(seen))
end
local size, first = menu:getContentSize(), items[1]:getContentSize()
print("menu", menu:getPositionX(), menu:getPositionY(), size.width, size.height, menu:getChildrenCount(), menu:isEnabled())
print("items", first.width, first.height, items[1]:getAnchorPoint().x, items[1]:getAnchorPoint().y,
    "z", items[1]:getLocalZOrder(), items[3]:getLocalZOrder())
layout("unaligned")
menu:alignItemsVertically()
layout("vertical")
menu:alignItemsHorizontally()
layout("horizontal")
items[2]:setScale(0.5, 2)
menu:alignItemsVerticallyWithPadding(20)
layout("vertical-20")
menu:alignItemsHorizontallyWithPadding(0)
layout("horizontal-0")
local r = items[3]:rect()
print("rect", r.x, r.y, r.width, r.height)
local array = CCArray:createWithObject(item("res/flag.png"))
array:addObject(item("res/flag.png"))
print("from-array", CCMenu:createWithArray(array):getChildren():count())
