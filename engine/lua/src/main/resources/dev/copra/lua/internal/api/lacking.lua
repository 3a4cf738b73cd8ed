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
        EventListenerAcceleration EventListenerFocus Device Configuration ResizeTo ResizeBy LayerRadialGradient
        ProtectedNode AtlasNode GLNode AutoPolygon ComponentLua AsyncTaskPool utils
        PhysicsJointGear PhysicsJointGroove PhysicsJointMotor PhysicsJointRatchet PhysicsJointRotaryLimit
        PhysicsJointRotarySpring]],
    ccui = [[
        CheckBox EditBox HBox VBox Layout ListView PageView RadioButton RelativeBox RichText TextAtlas
        LinearLayoutParameter RelativeLayoutParameter LayoutComponent RadioButtonGroup RichElementText RichElementImage
        Helper]],
    ccs = "Armature ArmatureDataManager ActionTimeline ActionManagerEx GUIReader SceneReader",
    ccexp = "AudioEngine VideoPlayer WebView",
    sp = "SkeletonAnimation SkeletonRenderer",
}

local METHODS = {
    ["cc.Node"] = [[
        setPosition3D getPosition3D setPositionZ getPositionZ setVertexZ getVertexZ setRotation3D getRotation3D setScaleZ
        getScaleZ setCameraMask getCameraMask getCamera setGLProgram getGLProgram setGLProgramState getGLProgramState
        setShaderProgram getShaderProgram setAdditionalTransform setNodeToParentTransform setScheduler setActionManager
        setEventDispatcher setOpacityModifyRGB isOpacityModifyRGB setOrderOfArrival getOrderOfArrival stopActionsByFlags
        getNumberOfRunningActionsByTag getComponent removeAllComponents setGrid getGrid]],
    ["cc.Scene"] = "getDefaultCamera",
    ["cc.Layer"] = "setAccelerometerEnabled setAccelerometerInterval registerScriptAccelerateHandler",
    ["cc.Sprite"] = "getBatchNode setCenterRect setCenterRectNormalized setStretchEnabled setPolygonInfo getResourceName",
    ["cc.SpriteBatchNode"] = "setTexture getDescendants getTextureAtlas",
    ["cc.SpriteFrame"] = "setRect setTexture getRectInPixels getOriginalSizeInPixels getOffsetInPixels",
    ["cc.Texture2D"] = "getName getPath getPixelFormat hasPremultipliedAlpha PVRImagesHavePremultipliedAlpha",
    ["cc.TextureCache"] = "dumpCachedTextureInfo getTextureFilePath",
    ["cc.AnimationCache"] = "destroyInstance purgeSharedAnimationCache",
    ["cc.Label"] = [[
        getLetter enableGlow enableBold enableItalics enableUnderline enableStrikethrough enableWrap setOverflow
        setLineHeight setLineBreakWithoutSpace setClipMarginEnabled setBMFontFilePath setBMFontSize setCharMap]],
    ["cc.LabelTTF"] = "setFlippedX setFlippedY setFlipX setFlipY getTexture createWithFontDefinition",
    ["cc.DrawNode"] = "drawCardinalSpline drawCatmullRom",
    ["cc.RenderTexture"] = "newCCImage setKeepMatrix setAutoDraw setClearColor",
    ["cc.ParticleSystem"] = "pauseEmissions resumeEmissions",
    ["cc.TMXLayer"] = "getTileSet releaseMap",
    ["cc.Action"] = "getOriginalTarget setFlags getFlags",
    ["cc.ActionManager"] = "pauseAllRunningActions resumeTargets removeAllActions",
    ["cc.Scheduler"] = "unscheduleAll pauseAllTargets",
    ["cc.EventDispatcher"] = "removeEventListenersForType hasEventListener",
    ["cc.Director"] = [[
        setNotificationNode getNotificationNode getConsole restart getTouchDispatcher getKeypadDispatcher
        getAccelerometer getRenderer getZEye setAlphaBlending setNextDeltaTimeZero drawScene]],
    ["cc.GLView"] = "setFrameZoomFactor getFrameZoomFactor setIMEKeyboardState isRetinaDisplay",
    ["cc.Application"] = "openURL getVersion",
    ["cc.FileUtils"] = [[
        writeToFile writeValueMapToFile writeValueVectorToFile getValueMapFromData removeDirectory listFiles
        setWritablePath loadFilenameLookupDictionaryFromFile]],
    ["cc.Preferences"] = "getXMLFilePath isXMLFileExist",
    ["cc.PhysicsBody"] = [[
        setVelocityLimit setAngularVelocityLimit setMoment getMoment addMass setPositionOffset setRotationOffset
        resetForces getShape removeAllShapes removeFromWorld isResting setResting world2Local local2World getJoints
        getVelocityAtLocalPoint getVelocityAtWorldPoint]],
    ["cc.PhysicsShape"] = "setMass containsPoint",
    ["cc.PhysicsWorld"] = "setSpeed setSubsteps setUpdateRate getShape getBody removeBody removeAllBodies removeAllJoints",
    ["ccui.Widget"] = [[
        setLayoutParameter setSizePercent setPositionPercent setBright isBright setSwallowTouches clone
        addTouchEventListener addClickEventListener ignoreContentAdaptWithSize getTouchBeganPosition
        getTouchMovePosition getTouchEndPosition getWorldPosition getVirtualRenderer setPropagateTouchEvents]],
    ["ccui.Button"] = "setPressedActionEnabled setZoomScale getRendererNormal setTitleLabel",
    ["ccui.Slider"] = "loadSlidBallTextureNormal loadSlidBallTexturePressed loadSlidBallTextureDisabled",
    ["ccui.TextField"] = "setMaxLengthEnabled",
    ["ccui.ScrollView"] = "scrollToTop scrollToBottom scrollToLeft scrollToRight",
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

for name in ("luaj luaoc ScriptHandlerMgr CCTime CCArmature GUIReader TouchGroup"):gmatch("%S+") do
    _G[name] = lackingClass(name)
end

for name in ("Point Line Rect Poly Circle SolidRect SolidPoly Color4B Color4F"):gmatch("%S+") do
    _G["ccDraw" .. name] = support.lacking("ccDraw" .. name, "Use a CCDrawNode")
end
