-- The contact listeners of cocos2d-x 3.x. A scene's world sends its contacts to them as custom events.
local use = ...
local support = use "api/support"
local Contact, Handler = cc.PhysicsContact, cc.Handler

local CONTACT_EVENT = "copra.physicsContact"

support.aliases(Contact, { getShapeA = "getShape", getShapeB = "getOtherShape" })

function Contact:getContactData()
    return { points = { self:getPoint() }, count = 1, normal = cc.pMul(self:getNormal(), -1) }
end

--- Returns a class of listeners, whose create() arguments `concerns` gets after the contact.
local function listenerClass(concerns)
    local function create(_, first, second)
        local handlers = {}
        local listener = cc.EventListenerCustom:create(CONTACT_EVENT, function(event)
            local contact = event:getUserData()
            local began = contact:isBegan()
            local handler = handlers[began and Handler.EVENT_PHYSICS_CONTACT_BEGIN or Handler.EVENT_PHYSICS_CONTACT_SEPARATE]
            if handler and concerns(contact, first, second) and handler(contact) == false and began and contact:isSolid() then
                support.warnOnce("A contact handler returned false, but it runs after the bodies have collided."
                    .. " To let them pass, use setCollisionBitmask or a sensor.")
            end
        end)
        support.state(listener).register = function(handler, handlerType)
            if handlerType ~= Handler.EVENT_PHYSICS_CONTACT_BEGIN and handlerType ~= Handler.EVENT_PHYSICS_CONTACT_SEPARATE then
                support.lacking("A contact handler other than BEGIN and SEPARATE")()
            end
            handlers[handlerType] = handler
        end
        return listener
    end
    return { create = create }
end

local function isPair(one, other, first, second)
    return one == first and other == second or one == second and other == first
end

cc.EventListenerPhysicsContact = listenerClass(function() return true end)

cc.EventListenerPhysicsContactWithBodies = listenerClass(function(contact, first, second)
    return isPair(contact:getBody(), contact:getOtherBody(), first, second)
end)

cc.EventListenerPhysicsContactWithShapes = listenerClass(function(contact, first, second)
    return isPair(contact:getShape(), contact:getOtherShape(), first, second)
end)

cc.EventListenerPhysicsContactWithGroup = listenerClass(function(contact, group)
    return contact:getShape():getGroup() == group or contact:getOtherShape():getGroup() == group
end)

--- Has a world report to these listeners.
return function(world)
    local dispatcher = cc.Director:getInstance():getEventDispatcher()
    world:setOnContactCallback(function(contact) dispatcher:dispatchCustomEvent(CONTACT_EVENT, contact) end)
end
