name: Aurora Stag
type: winterFoe
icon: stag-head frost green
description: >-
  The northern lights hang from its antlers like washing. It walks ahead of the Queen, and wherever it stops is the
  north.
system:
  level: 4
  role: support
  temperament: duellist
  tactics: >-
    Leap at the least hurt knight and strike. When its allies are down to 1 HP, use Green Dawn to heal them all, so
    that the knights learn to finish what they start.
  rank: soldier
  drive: 3
  heart: 4
  hp: { max: 5 }
items:
  - from: powers/heart-jump
    name: Over the Sky
    icon: deer-track frost
    description: The hoofprints go up the air.
  - from: powers/heart-step
    name: Twelve Points
    icon: deer frost
    description: All of them arrive together.
  - from: powers/heart-healing
    name: Cold Breath
    icon: windy-stripes frost
    description: It lowers its head, and the cracks close.
  - from: powers/friendship-healing
    name: Green Dawn
    icon: ice-iris frost
    description: The light falls on everything that is frozen, and approves.
