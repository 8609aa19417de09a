name: Dripping Tap
type: monster
icon: kitchen-tap shadow sky
description: >-
  It is two rooms away, and it is not quite regular. It has worn through a basin, a floor and a headmaster, and it has
  all night.
system:
  row: back
  level: 10
  role: sniper
  temperament: bully
  tactics: >-
    Three small hits a round: at the start, as a half action and as its attack. Keep them on one heroine, so that she
    must choose which drip is worth a spell.
  stats: { body: 6, agility: 7, intelligence: 6, magic: 9 }
  hp: { max: 160 }
  mp: { max: 12 }
  iv: 14
master: monsters/the-queen-of-the-small-hours
items:
  - slug: plink
    name: Plink
    type: weapon
    icon: water-drop shadow
    description: There. No. There.
    system:
      attack: 3
      reach: ranged
  - slug: drip
    name: Drip
    type: spell
    icon: drop shadow
    description: She had very nearly stopped listening for it.
    system:
      school: attack
      timing: start
      cost: 4
      target: enemy
      effects:
        drip: { kind: damage, dice: 1, value: 4 }
  - slug: drop
    name: Drop
    type: spell
    icon: droplet-splash shadow
    description: This one comes a little late, on purpose.
    system:
      school: attack
      timing: half
      cost: 4
      target: enemy
      effects:
        drop: { kind: damage, dice: 1, value: 5 }
