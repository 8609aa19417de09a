name: The Endless Sunday
type: monster
icon: striped-sun shadow orange
description: >-
  It is a low, gold, sleepy sun with a picnic rug round its shoulders, and it has been about to set for a very long
  time. Everybody is here and nobody has left yet. It cannot see why anyone would want a Monday.
system:
  level: 6
  role: boss
  temperament: bully
  tactics: >-
    Open every round with the Sunday-evening feeling. Wind up Golden Hour on its later turn: any bad status on it
    stops that. At half HP it heals, once.
  stats: { body: 6, agility: 3, intelligence: 6, magic: 8 }
  hp: { max: 262 }
  mp: { max: 20 }
  iv: 4
  boss: true
master: monsters/the-queen-of-the-small-hours
items:
  - slug: long-shadow
    name: Long Shadow
    type: weapon
    icon: sundial shadow
    description: It reaches right across the park, and weighs as much as a tree.
    system:
      attack: 7
      reach: ranged
  - slug: no-hurry
    name: No Hurry
    type: spell
    icon: snail shadow
    description: The warmth settles on her shoulders like a wet coat.
    system:
      school: attack
      timing: half
      cost: 3
      target: enemy
      effects:
        heat: { kind: damage, dice: 2, value: 6 }
        drowse: { kind: inflict, status: slowed }
  - slug: golden-hour
    name: Golden Hour
    type: spell
    icon: sunset shadow
    description: The light thickens like honey, with everybody in it. It only works if nothing changes.
    system:
      special: { kind: windUp, stop: status, status: any }
      school: attack
      timing: full
      cost: 6
      target: enemies
      effects:
        amber: { kind: damage, dice: 4, value: 4 }
  - slug: heat-haze
    name: Heat Haze
    type: spell
    icon: heat-haze shadow
    description: It is a little further off than it looks.
    system:
      school: defence
      timing: defence
      cost: 3
      target: self
      effects:
        shimmer: { kind: reduce, dice: 1, value: 1 }
  - slug: once-more-from-lunchtime
    name: Once More from Lunchtime
    type: spell
    icon: backward-time shadow
    description: It hauls itself back up the sky, redder than before.
    system:
      special: { kind: phase, share: 50 }
      target: self
      effects:
        again: { kind: heal, value: 30 }
  - slug: that-sunday-evening-feeling
    name: That Sunday-Evening Feeling
    type: spell
    icon: calendar shadow
    description: It starts in the stomach at about teatime, and makes every spell a chore.
    system:
      school: attack
      timing: start
      cost: 3
      target: enemies
      effects:
        dread: { kind: damage, dice: 2, value: 3 }
        effort: { kind: bonus, bonus: spellCost, value: 2, lasts: round }
  - slug: second-helpings
    name: Second Helpings
    type: spell
    icon: teapot-leaves shadow
    description: There is plenty of afternoon left.
    system:
      special: { kind: secondTurn, iv: 0 }
  - slug: something-to-look-forward-to
    name: Something to Look Forward To
    type: spell
    icon: sunrise gold
    description: Somebody tells it about Tuesday, and it cannot help wondering.
    system:
      special: { kind: weakPoint, stat: magic, needed: 15 }
      effects:
        dip: { kind: damage, dice: 4, value: 18 }
        wistful: { kind: bonus, bonus: defence, value: -3, lasts: battle }
