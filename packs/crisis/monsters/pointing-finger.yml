name: Pointing Finger
type: monster
icon: pointing shadow red
description: >-
  A hand the size of a delivery van, with one finger out. It does not mind who is to blame, so long as that is settled
  quickly. It never looks at the three that point back.
system:
  level: 7
  role: striker
  temperament: bully
  tactics: >-
    Single out the most hurt heroine as the round starts, so that her defensive spells stop less, then jab her and
    prod her. Her friends' answer is to cover.
  stats: { body: 8, agility: 6, intelligence: 3, magic: 4 }
  hp: { max: 120 }
  mp: { max: 9 }
  iv: 13
master: monsters/the-voice-of-everybody
items:
  - slug: prod
    name: Prod
    type: weapon
    icon: fist shadow
    description: Right on the shoulder, once for each word.
    system:
      attack: 4
      reach: melee
  - slug: thats-her
    name: That's Her
    type: spell
    icon: human-target shadow
    description: Everybody turns to look, and her shield feels very small.
    system:
      school: support
      timing: start
      cost: 3
      target: enemy
      effects:
        singled: { kind: bonus, bonus: defence, value: -4, lasts: round }
  - slug: you-yes-you
    name: You, Yes, You
    type: spell
    icon: arrow-scope shadow
    description: It reaches over the heads of the people in front.
    system:
      school: attack
      timing: half
      cost: 5
      target: enemy
      effects:
        jab: { kind: damage, dice: 2, value: 5 }
