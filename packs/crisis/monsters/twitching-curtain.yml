name: Twitching Curtain
type: monster
icon: window shadow lilac
description: >-
  Four metres of best net, with a gap in it the width of one eye. It is not nosy. It merely happens to have been at
  the window since 1974.
system:
  row: back
  level: 7
  role: sniper
  temperament: bully
  tactics: >-
    Stay at the back, mark a heroine, and snipe. It can afford to duck one blow a round, so the second and third get
    through.
  stats: { body: 3, agility: 6, intelligence: 8, magic: 5 }
  hp: { max: 104 }
  mp: { max: 9 }
  iv: 12
master: monsters/the-voice-of-everybody
items:
  - slug: curtain-hook
    name: Curtain Hook
    type: weapon
    icon: hook shadow
    description: Flicked from an upstairs window.
    system:
      attack: 4
      reach: ranged
  - slug: i-saw-that
    name: I Saw That
    type: spell
    icon: semi-closed-eye shadow
    description: It notes the time, and the exact place where her ward is cracked.
    system:
      school: support
      timing: half
      cost: 2
      target: enemy
      effects:
        seen: { kind: inflict, status: marked }
  - slug: hard-stare
    name: Hard Stare
    type: spell
    icon: eyeball shadow
    description: It goes through a hedge, two walls and her.
    system:
      school: attack
      timing: full
      cost: 4
      target: enemy
      effects:
        stare: { kind: damage, dice: 2, stat: intelligence }
  - slug: nobody-home
    name: Nobody Home
    type: spell
    icon: window-bars shadow
    description: The net drops back, and hangs perfectly still.
    system:
      school: defence
      timing: defence
      cost: 3
      target: self
      effects:
        duck: { kind: reduce, dice: 2 }
