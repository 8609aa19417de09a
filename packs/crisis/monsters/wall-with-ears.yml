name: Wall with Ears
type: monster
icon: human-ear shadow orange
description: >-
  Eleven ears grow out of the brickwork, and they all turn at once. People do warn each other about it, but it has
  always heard them.
system:
  level: 7
  role: guardian
  temperament: guardian
  tactics: >-
    Eavesdrop as each round starts, which weakens every heroine's attack spells, and stand in front of whatever is
    doing the talking. Weapons work as usual.
  stats: { body: 8, agility: 1, intelligence: 6, magic: 4 }
  hp: { max: 110 }
  mp: { max: 9 }
  iv: 6
master: monsters/the-voice-of-everybody
items:
  - slug: dropped-brick
    name: Dropped Brick
    type: weapon
    icon: brick-pile shadow
    description: At the worst possible moment.
    system:
      attack: 4
      reach: melee
  - slug: eavesdrop
    name: Eavesdrop
    type: spell
    icon: echo-ripples shadow
    description: It hears each incantation begin, and warns the others.
    system:
      school: support
      timing: start
      cost: 4
      target: enemies
      effects:
        overheard: { kind: bonus, bonus: spellDamage, value: -2, lasts: round }
  - slug: lean-in
    name: Lean In
    type: spell
    icon: brick-wall shadow
    description: It only wants to hear a little better. It weighs nine tonnes.
    system:
      school: attack
      timing: full
      cost: 5
      target: row
      reach: melee
      effects:
        crush: { kind: damage, dice: 2, value: 4 }
