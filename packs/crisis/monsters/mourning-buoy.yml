name: Mourning Buoy
type: monster
icon: buoy shadow red
description: >-
  Every ship that ever left Minato has passed it, and not one has stopped. It is chained to the sea bed, and rings after
  each of them until it is out of sight.
system:
  row: back
  level: 9
  role: sniper
  temperament: wild
  tactics: >-
    From the back row it winds up a wave for the whole party, over and over. Its friends keep it rocking: only the fall
    of one of them stops the wave.
  stats: { body: 7, agility: 2, intelligence: 5, magic: 9 }
  hp: { max: 200 }
  mp: { max: 11 }
  iv: 10
master: monsters/the-night-conductor
items:
  - slug: cold-spray
    name: Cold Spray
    type: weapon
    icon: water-splash shadow
    description: It goes straight down the collar.
    system:
      attack: 4
      reach: ranged
  - slug: wake-of-the-last-boat
    name: Wake of the Last Boat
    type: spell
    icon: big-wave shadow
    description: The others rock it higher and higher, and the whole sea leans back.
    system:
      school: attack
      timing: full
      cost: 8
      target: enemies
      special: { kind: windUp, stop: minion }
      effects:
        wave: { kind: damage, dice: 3, value: 5 }
  - slug: come-back
    name: Come Back
    type: spell
    icon: ringing-bell shadow
    description: Two notes, and the second is lower.
    system:
      school: attack
      timing: half
      cost: 3
      target: enemy
      effects:
        toll: { kind: damage, dice: 1, value: 3 }
