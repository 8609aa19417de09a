name: Clockwork Crow
type: monster
icon: raven shadow gold
description: >-
  It steals the minutes before a deadline and lines its nest with them. You can hear it ticking a street away.
system:
  row: back
  level: 2
  role: sniper
  temperament: coward
  tactics: >-
    Keep it in the back row, behind something sturdier. Steal a Second from the quickest heroine, and throw feathers
    once she is Slowed.
  stats: { body: 2, agility: 5, intelligence: 3, magic: 2 }
  hp: { max: 58 }
  mp: { max: 3 }
  iv: 9
master: monsters/the-hollow-duchess
items:
  - slug: needle-feather
    name: Needle Feather
    type: weapon
    icon: feather shadow
    description: A minute hand, thrown hard.
    system:
      attack: 3
      reach: ranged
  - slug: steal-a-second
    name: Steal a Second
    type: spell
    icon: stopwatch shadow
    description: The world jumps ahead, and she does not.
    system:
      timing: full
      cost: 3
      target: enemy
      effects:
        peck: { kind: damage, dice: 2, value: 1 }
        lag: { kind: inflict, status: slowed }
