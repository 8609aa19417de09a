name: Stray Mitten
type: monster
icon: winter-gloves shadow red
description: >-
  Somebody kind put it on a railing where its owner would see it. That was three winters ago, and it is still waving.
system:
  level: 1
  role: striker
  temperament: duellist
  tactics: >-
    Hold Tight binds a heroine and the mitten too. Let it shake itself loose and grab again, so that she must choose
    between her half action and her aim.
  stats: { body: 3, agility: 3, intelligence: 1, magic: 1 }
  hp: { max: 64 }
  mp: { max: 3 }
  iv: 6
master: monsters/the-king-of-lost-property
items:
  - slug: frozen-slap
    name: Frozen Slap
    type: weapon
    icon: hand shadow
    description: There is still a little of last February in the wool.
    system:
      attack: 3
      reach: melee
  - slug: hold-tight
    name: Hold Tight
    type: spell
    icon: shaking-hands shadow
    description: It was told not to let go when crossing the road.
    system:
      school: attack
      timing: full
      cost: 3
      target: enemy
      reach: melee
      effects:
        squeeze: { kind: damage, dice: 2, value: 5 }
        hers: { kind: inflict, status: bound }
        mine: { kind: inflict, on: self, status: bound }
