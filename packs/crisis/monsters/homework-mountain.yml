name: Homework Mountain
type: monster
icon: book-pile shadow chestnut
description: >-
  It was one worksheet in September. It now has foothills, a snow line and weather of its own, and it grows back when
  nobody is looking.
system:
  level: 6
  role: guardian
  temperament: guardian
  tactics: >-
    Park it in the front row and let it outlast anyone who only chips away at it.
  stats: { body: 8, agility: 1, intelligence: 3, magic: 4 }
  hp: { max: 130 }
  mp: { max: 8 }
  iv: 2
master: monsters/the-grand-invigilator
items:
  - slug: set-text
    name: Set Text
    type: weapon
    icon: book-cover shadow
    description: Nine hundred pages, spine first.
    system:
      attack: 4
      reach: melee
  - slug: more-for-monday
    name: More for Monday
    type: spell
    icon: paper-tray shadow
    description: A fresh drift settles on the summit.
    system:
      school: support
      timing: start
      cost: 3
      target: self
      effects:
        drift: { kind: heal, dice: 2 }
  - slug: barely-a-dent
    name: Barely a Dent
    type: spell
    icon: stone-wall shadow
    description: That was only question one, part (a).
    system:
      school: defence
      timing: defence
      cost: 3
      target: self
      effects:
        bulk: { kind: reduce, dice: 1, value: 3 }
  - slug: avalanche
    name: Avalanche
    type: spell
    icon: book-storm shadow
    description: Somebody pulled out the one at the bottom.
    system:
      school: attack
      timing: full
      cost: 5
      target: row
      reach: melee
      effects:
        bury: { kind: damage, dice: 2, value: 1 }
        wade: { kind: inflict, status: slowed }
