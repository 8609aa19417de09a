name: Cat's Cradle
type: spell
icon: yarn rose
description: >-
  Over, under, twist and pull. There is string enough for a whole rank of them.
system:
  school: attack
  timing: full
  cost: 4
  target: row
  effects:
    hit: { kind: damage, dice: 1, value: 1 }
    tangle: { kind: inflict, status: bound }
