name: Inside-Out Brolly
type: monster
icon: umbrella shadow sky
description: >-
  It failed once, in one gale, and was left in a bin for it. It will never let anyone get wet again, and has no idea
  how to shelter itself.
system:
  level: 2
  role: guardian
  temperament: guardian
  tactics: >-
    Save its MP to shelter its most important ally, until the heroines think to hit the umbrella. Left alone, it
    shakes itself dry over a row.
  stats: { body: 5, agility: 2, intelligence: 2, magic: 2 }
  hp: { max: 82 }
  mp: { max: 4 }
  iv: 5
master: monsters/the-king-of-lost-property
items:
  - slug: bent-spoke
    name: Bent Spoke
    type: weapon
    icon: spears shadow
    description: It has always been at exactly eye level.
    system:
      attack: 5
      reach: melee
  - slug: allow-me
    name: Allow Me
    type: spell
    icon: umbrella shadow
    description: It snaps open over somebody more important.
    system:
      school: defence
      timing: defence
      cost: 2
      target: ally
      effects:
        shelter: { kind: reduce, dice: 1 }
  - slug: shake-dry
    name: Shake Dry
    type: spell
    icon: droplet-splash shadow
    description: Every wet Monday it has ever known, all at once.
    system:
      school: attack
      timing: full
      cost: 3
      target: row
      effects:
        spray: { kind: damage, dice: 2 }
