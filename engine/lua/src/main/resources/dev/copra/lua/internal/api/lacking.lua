-- What cocos2d-x has and Copra lacks. Using any of it is an error that says so.
local use = ...
local support, classes = use "api/support", use "runtime/classes"

local CLASSES = {
    cc = [[
        Sprite3D Animate3D Animation3D BillBoard Camera Mesh Skybox Terrain AmbientLight DirectionLight PointLight
        SpotLight PUParticleSystem3D Physics3DWorld NavMesh OrbitCamera
        NodeGrid FadeOutBLTiles FadeOutDownTiles FadeOutTRTiles FadeOutUpTiles FlipX3D FlipY3D JumpTiles3D Lens3D Liquid
        PageTurn3D ReuseGrid Ripple3D Shaky3D ShakyTiles3D ShatteredTiles3D ShuffleTiles SplitCols SplitRows StopGrid
        TurnOffTiles Twirl Waves Waves3D WavesTiles3D ActionTween
        TransitionPageTurn TransitionSplitCols TransitionSplitRows TransitionTurnOffTiles TransitionFadeTR
        TransitionFadeBL TransitionFadeUp TransitionFadeDown
        CSLoader CCBProxy CCBReader AssetsManager AssetsManagerEx XMLHttpRequest WebSocket AudioEngine
        Control ControlButton ControlSlider ControlSwitch ControlStepper EditBox ScrollView TableView TableViewCell
        TextFieldTTF LayerMultiplex ParticleBatchNode ClippingRectangleNode TileMapAtlas GLProgramCache ShaderCache
        EventListenerAcceleration EventListenerFocus Device
        PhysicsJointGear PhysicsJointGroove PhysicsJointMotor PhysicsJointRatchet PhysicsJointRotaryLimit
        PhysicsJointRotarySpring]],
    ccui = [[
        CheckBox EditBox HBox VBox ImageView Layout ListView PageView RadioButton RelativeBox RichText TextAtlas
        LinearLayoutParameter RelativeLayoutParameter Helper]],
    ccs = "Armature ArmatureDataManager ActionTimeline ActionManagerEx GUIReader SceneReader",
    ccexp = "AudioEngine VideoPlayer WebView",
    sp = "SkeletonAnimation SkeletonRenderer",
}

local METHODS = {
    ["cc.Node"] = [[
        setPosition3D getPosition3D setPositionZ getPositionZ setVertexZ setRotation3D getRotation3D setScaleZ
        setCameraMask getCamera setGLProgram setShaderProgram setAdditionalTransform setScheduler setActionManager]],
    ["cc.Layer"] = "setAccelerometerEnabled setAccelerometerInterval registerScriptAccelerateHandler",
    ["cc.Director"] = "setProjection setDepthTest setNotificationNode getConsole restart getTouchDispatcher",
    ["cc.Application"] = "openURL",
    ["cc.FileUtils"] = "getValueMapFromFile getValueVectorFromFile writeToFile createDirectory removeDirectory",
    ["cc.Label"] = "getLetter enableGlow enableBold enableItalics enableUnderline setOverflow",
    ["cc.Texture2D"] = "setDefaultAlphaPixelFormat",
    ["cc.PhysicsBody"] = "setVelocityLimit setAngularVelocityLimit setMoment setPositionOffset setRotationOffset",
    ["cc.PhysicsWorld"] = "setSpeed setSubsteps setUpdateRate",
    ["ccui.Widget"] = "setLayoutParameter setSizePercent setPositionPercent setBright",
}

local function lackingClass(name)
    return setmetatable({}, { __index = function(_, member) return support.lacking(name .. ":" .. tostring(member)) end })
end

for namespaceName, names in pairs(CLASSES) do
    local namespace = classes.namespace(namespaceName)
    for name in names:gmatch("%S+") do
        if namespace[name] == nil then
            namespace[name] = lackingClass(namespaceName .. "." .. name)
            if namespace == cc then _G["CC" .. name] = lackingClass("CC" .. name) end
        end
    end
end

for className, names in pairs(METHODS) do
    local class = classes.byName[className] or {}
    for name in names:gmatch("%S+") do
        class[name] = class[name] or support.lacking(className .. ":" .. name)
    end
end

luaj, luaoc = lackingClass("luaj"), lackingClass("luaoc")
