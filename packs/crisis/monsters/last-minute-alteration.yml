name: Last-Minute Alteration
type: monster
icon: sewing-machine shadow teal
description: >-
  It runs all night in the cupboard under the stage, with nobody at the pedal. It is sure that anyone can be made to fit
  any part, given enough pins.
system:
  row: back
  level: 8
  role: support
  temperament: coward
  tactics: >-
    It is the other side's healer: it mends whoever is worst hurt and unpicks her statuses. Until somebody needs it, it
    pins a heroine to the floor.
  stats: { body: 4, agility: 6, intelligence: 8, magic: 7 }
  hp: { max: 110 }
  mp: { max: 10 }
  iv: 11
master: monsters/the-eternal-understudy
items:
  - slug: mouthful-of-pins
    name: Mouthful of Pins
    type: weapon
    icon: pin shadow
    description: It talks through them, and some come out.
    system:
      attack: 4
      reach: ranged
  - slug: stitch-in-time
    name: Stitch in Time
    type: spell
    icon: sewing-needle shadow
    description: The tear closes, and you would have to know where to look.
    system:
      school: support
      timing: half
      cost: 5
      target: friend
      effects:
        mend: { kind: heal, dice: 2, stat: magic }
        unpick: { kind: cure, status: any }
  - slug: hold-still
    name: Hold Still
    type: spell
    icon: sewing-string shadow
    description: It has sewn her shadow to the boards.
    system:
      school: attack
      timing: full
      cost: 5
      target: enemy
      effects:
        jab: { kind: damage, dice: 2, value: 3 }
        tack: { kind: inflict, status: bound }
