name: That Thing You Said
type: monster
icon: screaming shadow orange
description: >-
  It was four years ago, and everyone else has forgotten. The Queen keeps it on a cushion, and lets it out just as
  people are dropping off.
system:
  row: back
  level: 10
  role: sniper
  temperament: bully
  tactics: >-
    Ask a player what her heroine said, then hound that one heroine with it until somebody breaks the brittle little
    thing.
  stats: { body: 3, agility: 8, intelligence: 10, magic: 8 }
  hp: { max: 160 }
  mp: { max: 12 }
  iv: 18
master: monsters/the-queen-of-the-small-hours
items:
  - slug: wince
    name: Wince
    type: weapon
    icon: broken-heart shadow
    description: It arrives without warning, at any distance.
    system:
      attack: 4
      reach: ranged
  - slug: everyone-remembers
    name: Everyone Remembers
    type: spell
    icon: surrounded-eye shadow
    description: They do not. But the Shadow will be harder to refuse, whether it whispers or she falls.
    system:
      school: support
      timing: half
      cost: 4
      target: enemy
      effects:
        whisper: { kind: bonus, bonus: spChecks, value: -3, lasts: battle }
        shame: { kind: bonus, bonus: charaloss, value: -2, lasts: battle }
  - slug: word-for-word
    name: Word for Word
    type: spell
    icon: echo-ripples shadow
    description: With the voice, and the little pause afterwards.
    system:
      school: attack
      timing: full
      cost: 8
      target: enemy
      effects:
        quote: { kind: damage, dice: 2, stat: intelligence }
  - slug: play-it-again
    name: Play It Again
    type: spell
    icon: cycle shadow
    description: It is sure that it can make this sound worse.
    system:
      school: support
      timing: roll
      cost: 4
      target: self
      effects:
        replay: { kind: reroll }
