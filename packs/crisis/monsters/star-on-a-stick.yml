name: Star on a Stick
type: monster
icon: fairy-wand shadow gold
description: >-
  It has been the wand in thirty school plays, and has been waved at everything. Last week it saw a real one, and it has
  thought of nothing else since.
system:
  row: back
  level: 8
  role: sniper
  temperament: coward
  tactics: >-
    It shoots from the back and adds a die to its own roll, as a heroine does with Potential. It has no defence, so it
    needs friends in front.
  stats: { body: 2, agility: 7, intelligence: 5, magic: 9 }
  hp: { max: 130 }
  mp: { max: 10 }
  iv: 15
master: monsters/the-eternal-understudy
items:
  - slug: twinkle
    name: Twinkle
    type: weapon
    icon: sparkles shadow
    description: The points are drawing pins.
    system:
      attack: 4
      reach: ranged
  - slug: tinsel-comet
    name: Tinsel Comet
    type: spell
    icon: falling-star shadow
    description: It runs down a wire, with a noise like a kettle.
    system:
      school: attack
      timing: full
      cost: 6
      target: enemy
      effects:
        comet: { kind: damage, dice: 2, value: 7 }
  - slug: believe-in-myself
    name: Believe in Myself
    type: spell
    icon: star-formation shadow
    description: It has hidden potential too. It has been told so.
    system:
      school: support
      timing: roll
      cost: 4
      target: self
      effects:
        believe: { kind: boost, dice: 1 }
