name: Sodden Sandbag
type: monster
icon: concrete-bag shadow teal
description: >-
  It kept the river out of the high street, and was left in a car park to rot. It still has most of that night inside
  it.
system:
  level: 4
  role: guardian
  temperament: guardian
  tactics: >-
    It soaks up blows meant for its allies. At half HP it splits and drenches every heroine, once, so several
    splitting together hurts.
  stats: { body: 6, agility: 1, intelligence: 2, magic: 3 }
  hp: { max: 98 }
  mp: { max: 4 }
  iv: 4
master: monsters/the-toll-keeper
items:
  - slug: dead-weight
    name: Dead Weight
    type: weapon
    icon: weight shadow
    description: It does not so much strike as arrive.
    system:
      attack: 5
      reach: melee
  - slug: shore-up
    name: Shore Up
    type: spell
    icon: brick-wall shadow
    description: It flops into the gap, as it did before.
    system:
      school: defence
      timing: defence
      cost: 3
      target: ally
      effects:
        soak: { kind: reduce, dice: 1 }
  - slug: split-seam
    name: Split Seam
    type: spell
    icon: big-wave shadow
    description: Out comes the river, as cold as it was in the autumn.
    system:
      target: enemies
      special: { kind: phase, share: 50 }
      effects:
        flood: { kind: damage, dice: 2, value: 2 }
        mud: { kind: inflict, status: slowed }
