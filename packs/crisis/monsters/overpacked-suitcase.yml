name: Overpacked Suitcase
type: monster
icon: suitcase shadow chestnut
description: >-
  It was packed for a fortnight at the seaside, and shut by three people sitting on it. The catches have begun to
  creak.
system:
  level: 1
  role: striker
  temperament: wild
  tactics: >-
    Announce Burst Open on its first turn, and count the damage aloud: 20 stops it. It is a cheap rehearsal for a
    boss’s wind-up.
  stats: { body: 4, agility: 1, intelligence: 1, magic: 2 }
  hp: { max: 72 }
  mp: { max: 3 }
  iv: 3
master: monsters/the-king-of-lost-property
items:
  - slug: wheel-over-the-toes
    name: Wheel over the Toes
    type: weapon
    icon: cartwheel shadow
    description: It does not say sorry.
    system:
      attack: 3
      reach: melee
  - slug: burst-open
    name: Burst Open
    type: spell
    icon: box-unpacking shadow
    description: One catch goes. Then the other. Then fourteen days of clothes.
    system:
      special: { kind: windUp, stop: damage, damage: 20 }
      school: attack
      timing: full
      cost: 3
      target: enemies
      effects:
        laundry: { kind: damage, dice: 2, value: 3 }
