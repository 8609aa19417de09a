name: Hired Applause
type: monster
icon: glowing-hands shadow rose
description: >-
  Two hundred pairs of white gloves, with nobody in them. They adore whoever is paying, and have never once watched
  the show.
system:
  row: back
  level: 7
  role: support
  temperament: coward
  tactics: >-
    Hold its MP back for the other monsters' rolls: cheer the good ones, and demand the bad ones again.
  stats: { body: 3, agility: 6, intelligence: 5, magic: 8 }
  hp: { max: 170 }
  mp: { max: 9 }
  iv: 9
master: monsters/the-eternal-understudy
items:
  - slug: thrown-bouquet
    name: Thrown Bouquet
    type: weapon
    icon: flowers shadow
    description: Still in the vase.
    system:
      attack: 3
      reach: ranged
  - slug: bravo
    name: Bravo
    type: spell
    icon: party-popper shadow
    description: An ordinary blow is received as a triumph, and becomes one.
    system:
      school: support
      timing: roll
      cost: 4
      target: ally
      effects:
        cheer: { kind: boost, dice: 1 }
  - slug: encore
    name: Encore
    type: spell
    icon: clockwise-rotation shadow
    description: That one did not count. Once more, from the top.
    system:
      school: support
      timing: roll
      cost: 2
      target: ally
      effects:
        again: { kind: reroll }
  - slug: slow-handclap
    name: Slow Handclap
    type: spell
    icon: open-palm shadow
    description: It is very hard to save the world to this.
    system:
      school: support
      timing: half
      cost: 4
      target: enemy
      effects:
        falter: { kind: inflict, status: dazed }
