name: The Last Train Home
type: monster
icon: steam-locomotive shadow teal
description: >-
  Every window is warm and golden, and it is always just pulling out. It runs on the feeling of being left on the
  platform.
system:
  level: 9
  role: striker
  temperament: duellist
  tactics: >-
    Keep another monster in front. Each round bring the train forward, run down the front row and let it vanish into the
    back.
  stats: { body: 9, agility: 8, intelligence: 3, magic: 5 }
  hp: { max: 240 }
  mp: { max: 11 }
  iv: 16
master: monsters/the-queen-of-the-small-hours
items:
  - slug: buffers
    name: Buffers
    type: weapon
    icon: railway shadow
    description: Please stand behind the yellow line.
    system:
      attack: 6
      reach: melee
  - slug: not-stopping-here
    name: Not Stopping Here
    type: spell
    icon: subway-train shadow
    description: It goes through a whole row and overshoots into its own back row, where it loses steam.
    system:
      school: attack
      timing: full
      cost: 8
      target: row
      reach: melee
      effects:
        express: { kind: damage, dice: 1, stat: body }
        overshoot: { kind: move, on: self }
        late: { kind: inflict, on: self, status: slowed }
  - slug: doors-closing
    name: Doors Closing
    type: spell
    icon: bus-doors shadow
    description: On her sleeve.
    system:
      school: attack
      timing: half
      cost: 4
      target: enemy
      reach: melee
      effects:
        pinch: { kind: damage, dice: 1, value: 4 }
        caught: { kind: inflict, status: bound }
