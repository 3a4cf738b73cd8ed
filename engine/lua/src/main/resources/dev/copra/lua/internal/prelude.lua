-- What a script finds before it requires anything, beside the bound classes.
local use = ...

for _, name in ipairs {
    "runtime/library", "runtime/recursion", "runtime/startup",
    "api/constants", "api/geometry", "api/tolua", "api/class",
    "api/singletons", "api/files", "api/hints",
    "api/node", "api/lifecycle", "api/scheduler", "api/events", "api/layer", "api/actions",
    "api/sprites", "api/drawing", "api/labels", "api/menus", "api/widgets", "api/tilemaps", "api/audio", "api/physics",
    "legacy/values", "legacy/collections", "legacy/notifications", "legacy/methods", "legacy/names",
    "api/lacking", "api/shipped",
} do
    use(name)
end
