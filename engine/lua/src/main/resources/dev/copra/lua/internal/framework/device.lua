-- `device`: what the game runs on.
local application = cc.Application:getInstance()

local PLATFORMS = {
    [cc.PLATFORM_OS_WINDOWS] = "windows",
    [cc.PLATFORM_OS_LINUX] = "linux",
    [cc.PLATFORM_OS_MAC] = "mac",
    [cc.PLATFORM_OS_ANDROID] = "android",
}
local LANGUAGES = { zh = "cn", de = "gr", es = "sp", ja = "jp", ko = "kr" }

local platform, language = PLATFORMS[application:getTargetPlatform()], application:getCurrentLanguageCode()

rawset(_G, "device", setmetatable({
    platform = platform,
    model = "unknown",
    language = LANGUAGES[language] or language,
    directorySeparator = platform == "windows" and "\\" or "/",
    pathSeparator = platform == "windows" and ";" or ":",
}, {
    -- Asking for the folder makes it, so that waits until the game does.
    __index = function(_, key) return key == "writablePath" and cc.FileUtils:getInstance():getWritablePath() or nil end,
}))
