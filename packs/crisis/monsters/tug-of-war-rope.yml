name: Tug-of-War Rope
type: monster
icon: rope-coil shadow chestnut
description: >-
  Forty years of losing sides have been dragged through the mud on the end of it. It remembers who let go first.
system:
  level: 2
  role: guardian
  temperament: coward
  tactics: >-
    Heave pulls a heroine into the other row, so aim it at the back. On other rounds, keep its MP to take the strain
    for a team-mate.
  stats: { body: 5, agility: 2, intelligence: 2, magic: 2 }
  hp: { max: 76 }
  mp: { max: 4 }
  iv: 5
master: monsters/the-captain-of-everything
items:
  - slug: rope-burn
    name: Rope Burn
    type: weapon
    icon: slipknot shadow
    description: Both palms, right across.
    system:
      attack: 3
      reach: melee
  - slug: heave
    name: Heave
    type: spell
    icon: pull shadow
    description: She was sure that she had been standing somewhere else.
    system:
      school: attack
      timing: full
      cost: 3
      target: enemy
      effects:
        yank: { kind: damage, dice: 2, value: 4 }
        drag: { kind: move }
  - slug: take-the-strain
    name: Take the Strain
    type: spell
    icon: knot shadow
    description: The whole team leans back together.
    system:
      school: defence
      timing: defence
      cost: 2
      target: ally
      effects:
        brace: { kind: reduce, dice: 1, value: 1 }
