-- The map itself needs no code: this node's sprite shows the render target of the Map Camera.
-- This puts markers on it, for the braziers and the fox.

local UNLIT, LIT, FOX = 3, 2, 4   -- frames of the icons
local markers = {}

local function mark(map, target)
  local icon = scene.add{ name = 'Marker', parent = map }
  icon:setSprite{ texture = 'textures/icons_9x8.png' }
  table.insert(markers, { icon = icon, target = target })
end

function start(node)
  for _, brazier in ipairs(findTagged('brazier')) do mark(node, brazier) end
  mark(node, findTagged('player')[1])
end

function lateUpdate(node)
  local eye = find('Map Camera')
  local lens = eye:getComponent('Camera')
  local scale = lens.height / 16 / lens.orthoHeight   -- the scene has 16 pixels to a unit
  for _, marker in ipairs(markers) do
    local target = marker.target
    marker.icon.pos = (target.worldPos - eye.worldPos) * scale
    marker.icon:setSprite{ frame = target:hasTag('player') and FOX or target:hasTag('lit') and LIT or UNLIT }
  end
end
