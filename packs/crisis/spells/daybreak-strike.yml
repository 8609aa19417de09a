name: Daybreak Strike
type: spell
icon: sun-spear rose
description: >-
  One blow with a sunrise behind it. Whoever takes it sees spots for a while.
system:
  school: attack
  timing: full
  cost: 3
  target: enemy
  reach: melee
  effects:
    hit: { kind: damage, dice: 2, stat: body }
    dazzle: { kind: inflict, status: dazed }
