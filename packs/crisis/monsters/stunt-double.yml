name: Stunt Double
type: monster
icon: punching-bag shadow chestnut
description: >-
  It is a sandbag in a wig, and it has fallen down the same staircase for forty years. Nobody has ever learned its name.
  It would do anything for the star.
system:
  level: 8
  role: guardian
  temperament: guardian
  tactics: >-
    Keep it beside whoever the heroines want to hit. It shields that friend, covers the blows that would hurt her most,
    and throws itself at the front row.
  stats: { body: 9, agility: 5, intelligence: 2, magic: 4 }
  hp: { max: 160 }
  mp: { max: 10 }
  iv: 8
master: monsters/the-eternal-understudy
items:
  - slug: stage-punch
    name: Stage Punch
    type: weapon
    icon: punch shadow
    description: It is supposed to miss.
    system:
      attack: 5
      reach: melee
  - slug: behind-me
    name: Behind Me
    type: spell
    icon: surrounded-shield shadow
    description: It has watched the heroines do this, and it has the cry exactly.
    system:
      school: defence
      timing: defence
      cost: 4
      target: ally
      effects:
        shield: { kind: reduce, dice: 2, value: 2 }
  - slug: down-the-stairs
    name: Down the Stairs
    type: spell
    icon: stairs shadow
    description: It lands on a whole row, and needs a moment afterwards.
    system:
      school: attack
      timing: full
      cost: 6
      target: row
      reach: melee
      effects:
        tumble: { kind: damage, dice: 2, value: 4 }
        winded: { kind: inflict, on: self, status: slowed }
