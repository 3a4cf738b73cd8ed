-- What cocos.init adds to `table`.

function table.nums(t)
    local count = 0
    for _ in pairs(t) do count = count + 1 end
    return count
end

function table.keys(t)
    local keys = {}
    for key in pairs(t) do keys[#keys + 1] = key end
    return keys
end

function table.values(t)
    local values = {}
    for _, value in pairs(t) do values[#values + 1] = value end
    return values
end

function table.merge(target, source)
    for key, value in pairs(source) do target[key] = value end
end

--- Copies a list into another from a position on, by default after its end.
function table.insertto(target, source, position)
    if not position or position <= 0 then position = #target + 1 end
    for i = 1, #source do target[position + i - 1] = source[i] end
end

--- Returns false if the list lacks the value.
function table.indexof(list, value, from)
    for i = from or 1, #list do
        if list[i] == value then return i end
    end
    return false
end

function table.keyof(t, value)
    for key, item in pairs(t) do
        if item == value then return key end
    end
    return nil
end

--- Returns how many it removed.
function table.removebyvalue(list, value, all)
    local removed, index = 0, table.indexof(list, value)
    while index do
        table.remove(list, index)
        removed, index = removed + 1, all and table.indexof(list, value, index)
    end
    return removed
end

function table.map(t, change)
    for key, value in pairs(t) do t[key] = change(value, key) end
end

function table.walk(t, visit)
    for key, value in pairs(t) do visit(value, key) end
end

function table.filter(t, keeps)
    for key, value in pairs(t) do
        if not keeps(value, key) then t[key] = nil end
    end
end

function table.unique(t, asList)
    local seen, result = {}, {}
    for key, value in pairs(t) do
        if not seen[value] then
            seen[value], result[asList and #result + 1 or key] = true, value
        end
    end
    return result
end
