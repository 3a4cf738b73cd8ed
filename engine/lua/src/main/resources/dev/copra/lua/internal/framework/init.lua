-- Our answer to require "cocos.init".
local use = ...
local errors, host = use "runtime/errors", use("runtime/calls").host
local G = _G

use("api/support").generation = 3.3

if rawget(G, "__G__TRACKBACK__") == nil then
    function errors.defaultHandler(message)
        local report = debug.traceback(tostring(message), 2):gsub("\n\t%[copra%] [^\n]*", "")
        host.warn(report)
        return report
    end
    rawset(G, "__G__TRACKBACK__", errors.defaultHandler)
end
if type(rawget(G, "DEBUG")) ~= "number" then rawset(G, "DEBUG", 0) end

use "framework/functions"
use "framework/json"
if rawget(G, "CC_USE_FRAMEWORK") ~= false then use "framework/whole" end
