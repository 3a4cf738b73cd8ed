-- What Lua's FileUtils has beyond Java's.
local use = ...
local support, host = use "api/support", use("runtime/calls").host
local FileUtils = cc.FileUtils

--- Scripts get the bytes as they are.
function FileUtils:getDataFromFile(name)
    return host.readFile(name)
end

function FileUtils:getStringFromFile(name)
    return self:isFileExist(name) and (host.readFile(name):gsub("^\239\187\191", "")) or ""
end

function FileUtils:getFileSize(name)
    return self:isFileExist(name) and #host.readFile(name) or -1
end

function FileUtils:getFileExtension(name)
    return (name:match("%.[^./]*$") or ""):lower()
end

function FileUtils:fullPathFromRelativeFile(name, sibling)
    return (sibling:match("^.*/") or "") .. name
end

function FileUtils:writeStringToFile(text, fullPath)
    local file = io.open(fullPath, "wb")
    if not file then return false end
    local written = file:write(text)
    return file:close() and written and true or false
end

function FileUtils:removeFile(fullPath)
    return os.remove(fullPath) == true
end

function FileUtils:renameFile(first, second, third)
    if third then first, second = first .. second, first .. third end
    return os.rename(first, second) == true
end

--- Takes a full path, as under getWritablePath(), or the name of a folder on disk under a search path.
function FileUtils:isDirectoryExist(name)
    if self:isAbsolutePath(name) then return host.isFolder(name) end
    local root = self:getDefaultResourceRootPath()
    for _, path in ipairs(self:getSearchPaths()) do
        local folder = self:isAbsolutePath(path) and path or root .. "/" .. path
        if host.isFolder(folder .. "/" .. name) then return true end
    end
    return self:isAbsolutePath(root) and host.isFolder(root .. "/" .. name)
end

function FileUtils:createDirectory(fullPath)
    return host.makeFolder(fullPath)
end

--- Reads a property list. One that is not there is empty.
function FileUtils:getValueMapFromFile(name)
    return self:isFileExist(name) and host.readPlist(name) or {}
end
FileUtils.getValueVectorFromFile = FileUtils.getValueMapFromFile

support.remembered(FileUtils, "isPopupNotify", "setPopupNotify", true)
