name: Hopscotch Quake
type: spell
icon: earth-crack rose
description: >-
  Hop, hop, and both feet. The whole front rank has to find the pavement again.
system:
  school: attack
  timing: full
  cost: 6
  target: row
  reach: melee
  effects:
    hit: { kind: damage, dice: 1, stat: body }
    stumble: { kind: inflict, status: slowed }
