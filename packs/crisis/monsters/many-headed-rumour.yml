name: Many-Headed Rumour
type: monster
icon: hydra shadow lime
description: >-
  It began as something that nobody quite said, and grew a head for each retelling. It answers to no master, and every
  head swears that it heard it from another.
system:
  row: back
  level: 8
  role: sniper
  temperament: wild
  tactics: >-
    Bite early and often, at the start of the round and with its half action, until the heroines have no MP left to
    defend against the big one.
  stats: { body: 6, agility: 7, intelligence: 9, magic: 4 }
  hp: { max: 220 }
  mp: { max: 10 }
  iv: 13
items:
  - slug: the-whole-story
    name: The Whole Story
    type: weapon
    icon: snake-bite shadow
    description: Not a word of it is true, and it has enormous teeth.
    system:
      attack: 4
      reach: ranged
  - slug: have-you-heard
    name: Have You Heard
    type: spell
    icon: conversation shadow
    description: The smallest head always gets there first.
    system:
      school: attack
      timing: start
      cost: 3
      target: enemy
      effects:
        nip: { kind: damage, dice: 1, value: 3 }
  - slug: and-another-thing
    name: And Another Thing
    type: spell
    icon: snake-tongue shadow
    description: It really should not be telling her this.
    system:
      school: attack
      timing: half
      cost: 4
      target: enemy
      effects:
        snap: { kind: damage, dice: 1, value: 5 }
  - slug: all-round-the-school
    name: All Round the School
    type: spell
    icon: megaphone shadow
    description: By lunchtime there is a version about everybody.
    system:
      school: attack
      timing: full
      cost: 6
      target: enemies
      effects:
        spread: { kind: damage, dice: 2 }
