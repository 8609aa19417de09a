name: Odd Sock
type: monster
icon: socks shadow teal
description: >-
  It went into the wash as half of something. Now it sidles up to anything at all and hopes that they match.
system:
  level: 1
  role: striker
  temperament: wild
  tactics: >-
    Field two or more, and have them pair off at the start of every round. A sock left on its own unravels round
    somebody’s ankles.
  stats: { body: 2, agility: 4, intelligence: 1, magic: 2 }
  hp: { max: 70 }
  mp: { max: 3 }
  iv: 7
master: monsters/the-king-of-lost-property
items:
  - slug: soggy-flop
    name: Soggy Flop
    type: weapon
    icon: water-splash shadow
    description: It has never quite dried.
    system:
      attack: 3
      reach: melee
  - slug: near-enough-a-pair
    name: Near Enough a Pair
    type: spell
    icon: linked-rings shadow
    description: One is striped and one is a monster, but both hit harder for the company.
    system:
      school: support
      timing: start
      cost: 2
      target: ally
      effects:
        theirs: { kind: bonus, bonus: weaponDamage, value: 1, lasts: round }
        mine: { kind: bonus, on: self, bonus: weaponDamage, value: 1, lasts: round }
  - slug: unravel
    name: Unravel
    type: spell
    icon: yarn shadow
    description: Three metres of grey wool, all of it round her ankles.
    system:
      school: attack
      timing: full
      cost: 3
      target: enemy
      reach: melee
      effects:
        trip: { kind: damage, dice: 1, value: 3 }
        tangle: { kind: inflict, status: bound }
