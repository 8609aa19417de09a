name: Pair of Compasses
type: monster
icon: compass shadow silver
description: >-
  It stalks between the desks on two steel legs, one of them sharpened. It has been going round in circles for years,
  and is proud of how neat they are.
system:
  level: 5
  role: striker
  temperament: duellist
  tactics: >-
    Stab and pin one heroine with the point, then sweep the whole front row. It cannot reach the back, so a party that
    leaves one girl in front spoils its circle.
  stats: { body: 4, agility: 7, intelligence: 5, magic: 2 }
  hp: { max: 92 }
  mp: { max: 7 }
  iv: 10
master: monsters/the-grand-invigilator
items:
  - slug: steel-point
    name: Steel Point
    type: weapon
    icon: needle-drill shadow
    description: It leaves a small hole in the middle of everything.
    system:
      attack: 4
      reach: melee
  - slug: fix-the-centre
    name: Fix the Centre
    type: spell
    icon: pin shadow
    description: The point goes through her shadow, and she can only turn on the spot.
    system:
      school: attack
      timing: half
      cost: 3
      target: enemy
      reach: melee
      effects:
        prick: { kind: damage, dice: 2, value: 1 }
        pinned: { kind: inflict, status: bound }
  - slug: describe-a-circle
    name: Describe a Circle
    type: spell
    icon: circle-sparks shadow
    description: The other leg comes round at the height of a desk.
    system:
      school: attack
      timing: full
      cost: 4
      target: row
      reach: melee
      effects:
        arc: { kind: damage, dice: 2, value: 1 }
