// Says whether a symbol is "yes", "throws" or "missing".
function statusOfPath(path) {
    var value = path.split(".").reduce(function (owner, name) { return owner === undefined ? undefined : owner[name]; }, window);
    return value === undefined ? "missing" : value && value.notInCopra ? "throws" : "yes";
}

function statusOfConstructor(path) {
    if (statusOfPath(path) !== "yes") return statusOfPath(path);
    try {
        eval("new " + path + "()");
    } catch (error) {
        if (/does not have it/.test(error.message)) return "throws";
        if (!/cannot take/.test(error.message)) return "missing";
    }
    return "yes";
}

function statusOfMember(name) {
    var owners = Object.values(cc).concat(Object.values(ccui)).map(function (type) { return type && !type.notInCopra && type.prototype; });
    return owners.some(function (owner) { return owner && name in owner; }) ? "yes" : "missing";
}

function statusOf(symbol, kind, partOf) {
    var name = symbol.replace(/^new |^\.|\(\)$| \(.*/g, "");
    if (partOf) return statusOfPath(partOf);
    if (kind === "callback") return heard[name] ? "yes" : "missing";
    if (name === "this._super") return heard.ctor ? "yes" : "missing";
    if (kind === "assigned" || name === "window.onload") return statusOfPath(name.replace(/\.\w+$/, ""));
    if (name === "localStorage.<key>") return (localStorage.probe = 1, localStorage.getItem("probe") === "1") ? "yes" : "missing";
    if (symbol.startsWith(".")) return statusOfMember(name);
    return kind === "constructor" ? statusOfConstructor(name) : statusOfPath(name);
}
