name: Wrong Headline
type: monster
icon: newspaper shadow silver
description: >-
  It got the name wrong in letters two inches high. The correction was on page nineteen, and it has eaten page
  nineteen.
system:
  row: back
  level: 4
  role: sniper
  temperament: coward
  tactics: >-
    From the back row, Read All About It hurts and distracts a whole row. When the heroines are spread out, throw
    Paper Cut at one of them.
  stats: { body: 1, agility: 5, intelligence: 6, magic: 3 }
  hp: { max: 72 }
  mp: { max: 5 }
  iv: 11
master: monsters/the-toll-keeper
items:
  - slug: paper-cut
    name: Paper Cut
    type: weapon
    icon: paper-plane shadow
    description: Tiny, and all that she can think about.
    system:
      attack: 5
      reach: ranged
  - slug: read-all-about-it
    name: Read All About It
    type: spell
    icon: papers shadow
    description: Everybody has to stop and see whether she is mentioned.
    system:
      school: attack
      timing: full
      cost: 5
      target: row
      effects:
        flurry: { kind: damage, dice: 1, value: 4 }
        skim: { kind: inflict, status: distracted }
