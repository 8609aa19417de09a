name: Escape Velocity
type: spell
icon: rocket-flight rose
description: >-
  She takes her run-up from the far side of the sky, and arrives heel first.
system:
  school: attack
  timing: full
  cost: 11
  target: enemy
  reach: melee
  effects:
    weight: { kind: damage, dice: 3, stat: body }
    speed: { kind: damage, stat: agility }
