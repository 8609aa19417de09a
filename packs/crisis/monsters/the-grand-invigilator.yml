name: The Grand Invigilator
type: monster
icon: teacher shadow blue
description: >-
  It has paced the same hall since the first exam was set, in shoes that squeak. It believes that a life can be
  decided in ninety minutes, and that it would be unfair to allow ninety-one.
system:
  level: 5
  role: boss
  temperament: bully
  tactics: >-
    Announce each rule before enforcing it, and never raise your voice. Wind up Pens Down on its later turn, so that
    the heroines have a round in which to stop it with an Intelligence check.
  stats: { body: 5, agility: 4, intelligence: 7, magic: 6 }
  hp: { max: 264 }
  mp: { max: 18 }
  iv: 3
  boss: true
items:
  - slug: metre-rule
    name: Metre Rule
    type: weapon
    icon: pencil-ruler shadow
    description: Everything it measures falls short.
    system:
      attack: 7
      reach: melee
  - slug: silence-in-the-hall
    name: Silence in the Hall
    type: spell
    icon: silence shadow
    description: This round every incantation has to be whispered, and costs the more for it.
    system:
      school: support
      timing: start
      cost: 4
      target: enemies
      effects:
        hush: { kind: bonus, bonus: spellCost, value: 1, lasts: round }
  - slug: remain-seated
    name: Remain Seated
    type: spell
    icon: desk shadow
    description: A small, wobbly desk closes round her knees.
    system:
      school: support
      timing: half
      cost: 3
      target: enemy
      effects:
        seat: { kind: inflict, status: bound }
  - slug: pens-down
    name: Pens Down
    type: spell
    icon: alarm-clock shadow
    description: Time is up for everybody, in the middle of a sentence.
    system:
      special: { kind: windUp, stop: check, stat: intelligence, needed: 13 }
      school: attack
      timing: full
      cost: 6
      target: enemies
      effects:
        bell: { kind: damage, dice: 4, value: 4 }
  - slug: no-marks-for-effort
    name: No Marks for Effort
    type: spell
    icon: stamper shadow
    description: It looks the blow over, and disallows most of it.
    system:
      school: defence
      timing: defence
      cost: 3
      target: self
      effects:
        disallow: { kind: reduce, dice: 1, value: 1 }
  - slug: eyes-on-your-own-work
    name: Eyes on Your Own Work
    type: spell
    icon: all-seeing-eye shadow
    description: It has chosen someone, and she can feel it on the back of her neck.
    system:
      timing: half
      cost: 3
      target: enemy
      effects:
        stare: { kind: damage, dice: 2, value: 6 }
  - slug: five-minutes-remaining
    name: Five Minutes Remaining
    type: spell
    icon: stopwatch shadow
    description: It says so every round, and every round it is true.
    system:
      stage: after
      timing: start
      cost: 3
      target: enemies
      effects:
        dread: { kind: damage, dice: 2, value: 2 }
  - slug: section-b
    name: Section B
    type: spell
    icon: scroll-unfurled shadow
    description: Nobody had noticed that there was another side to the paper.
    system:
      target: self
      special: { kind: phase, share: 60 }
  - slug: up-the-other-aisle
    name: Up the Other Aisle
    type: spell
    icon: footsteps shadow
    description: Squeak. Squeak. Squeak.
    system:
      special: { kind: secondTurn, iv: 0 }
  - slug: misprint
    name: Misprint in Question Four
    type: spell
    icon: magnifying-glass gold
    description: It has been marking everybody against the wrong answer, and it has to sit down.
    system:
      special: { kind: weakPoint, stat: intelligence, needed: 14 }
      effects:
        shaken: { kind: damage, dice: 6, value: 20 }
        flustered: { kind: inflict, status: dazed }
