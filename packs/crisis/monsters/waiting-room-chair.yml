name: Waiting-Room Chair
type: monster
icon: wooden-chair shadow green
description: >-
  There is no comfortable way to sit in it, and people have had a long time to try. It stands outside a closed door, and
  would like everyone to stay where she is.
system:
  level: 10
  role: guardian
  temperament: guardian
  tactics: >-
    It binds one heroine every round and slows the front row, so half actions go on getting up. It shields its friends,
    and is happy to be the last one left.
  stats: { body: 10, agility: 2, intelligence: 5, magic: 7 }
  hp: { max: 170 }
  mp: { max: 12 }
  iv: 7
master: monsters/the-queen-of-the-small-hours
items:
  - slug: short-leg
    name: Short Leg
    type: weapon
    icon: wood-stick shadow
    description: It tips just as she trusts it.
    system:
      attack: 5
      reach: melee
  - slug: take-a-seat
    name: Take a Seat
    type: spell
    icon: armchair shadow
    description: Somebody will be with her shortly.
    system:
      school: support
      timing: half
      cost: 2
      target: enemy
      effects:
        sit: { kind: inflict, status: bound }
  - slug: pins-and-needles
    name: Pins and Needles
    type: spell
    icon: triple-needle shadow
    description: They have been here so long that their feet have gone to sleep without them.
    system:
      school: attack
      timing: full
      cost: 6
      target: row
      reach: melee
      effects:
        numb: { kind: damage, dice: 2, value: 4 }
        stiff: { kind: inflict, status: slowed }
  - slug: no-visitors
    name: No Visitors
    type: spell
    icon: closed-doors shadow
    description: It wedges itself under the handle.
    system:
      school: defence
      timing: defence
      cost: 4
      target: ally
      effects:
        wedge: { kind: reduce, dice: 2 }
