name: Telephone in the Hall
type: monster
icon: rotary-phone shadow red
description: >-
  Nobody rings at this hour with good news. It has not rung yet. It sits at the foot of the stairs, getting bigger, and
  the whole house listens to it not ringing.
system:
  row: back
  level: 10
  role: sniper
  temperament: duellist
  tactics: >-
    It winds up a ring that hits and dazes everyone. Tell the players that one of them can stop it by picking it up: her
    full action, and Magic against 15.
  stats: { body: 5, agility: 4, intelligence: 9, magic: 10 }
  hp: { max: 170 }
  mp: { max: 12 }
  iv: 12
master: monsters/the-queen-of-the-small-hours
items:
  - slug: curly-cord
    name: Curly Cord
    type: weapon
    icon: wire-coil shadow
    description: It reaches every room in the house.
    system:
      attack: 5
      reach: ranged
  - slug: about-to-ring
    name: About to Ring
    type: spell
    icon: sound-waves shadow
    description: There is a tiny click first. Somebody could still pick it up.
    system:
      school: attack
      timing: full
      cost: 8
      target: enemies
      special: { kind: windUp, stop: check, stat: magic, needed: 15 }
      effects:
        ring: { kind: damage, dice: 3, value: 4 }
        dread: { kind: inflict, status: dazed }
  - slug: please-hold
    name: Please Hold
    type: spell
    icon: musical-notes shadow
    description: Her call is important to it.
    system:
      school: support
      timing: half
      cost: 2
      target: enemy
      effects:
        hold: { kind: inflict, status: sapped }
