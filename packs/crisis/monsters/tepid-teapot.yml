name: Tepid Teapot
type: monster
icon: teapot shadow green
description: >-
  It was filled for guests who never came, and the Duchess has kept it not quite warm ever since. It cannot bear to
  see a monster with an empty cup.
system:
  row: back
  level: 3
  role: support
  temperament: coward
  tactics: >-
    Keep it in the back row, topping up whoever is worst hurt and sugaring away statuses. It cannot pour for itself.
  stats: { body: 3, agility: 2, intelligence: 4, magic: 5 }
  hp: { max: 66 }
  mp: { max: 5 }
  iv: 6
master: monsters/the-hollow-duchess
items:
  - slug: flung-saucer
    name: Flung Saucer
    type: weapon
    icon: frisbee shadow
    description: From the second-best set.
    system:
      attack: 4
      reach: ranged
  - slug: top-you-up
    name: Top You Up
    type: spell
    icon: pouring-pot shadow
    description: Stewed, grey and horribly restoring.
    system:
      school: support
      timing: full
      cost: 3
      target: ally
      effects:
        pour: { kind: heal, dice: 2, stat: magic }
  - slug: one-lump-or-two
    name: One Lump or Two
    type: spell
    icon: cubes shadow
    description: There is no curse that it does not believe sugar will shift.
    system:
      school: support
      timing: half
      cost: 2
      target: ally
      effects:
        sweeten: { kind: cure, status: any }
