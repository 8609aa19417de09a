name: Dandelion Clock
type: monster
icon: dandelion-flower shadow gold
description: >-
  It is as tall as a lamp post, and however hard anyone blows, it says that it is four o'clock. It keeps an anxious
  eye on the fountain.
system:
  row: back
  level: 6
  role: sniper
  temperament: wild
  tactics: >-
    Make a spellcaster sneeze, then take the deep breath where everyone can see it: 30 damage before its next turn
    stops the gust. A soaked one cannot afford the gust.
  stats: { body: 2, agility: 6, intelligence: 4, magic: 7 }
  hp: { max: 88 }
  mp: { max: 8 }
  iv: 11
master: monsters/the-endless-sunday
items:
  - slug: stray-seed
    name: Stray Seed
    type: weapon
    icon: feather shadow
    description: It drifts over very gently, and lands like a dart.
    system:
      attack: 4
      reach: ranged
  - slug: up-her-nose
    name: Up Her Nose
    type: spell
    icon: nose-side shadow
    description: It is hard to finish an incantation in the middle of a sneeze.
    system:
      school: attack
      timing: half
      cost: 2
      target: enemy
      effects:
        tickle: { kind: damage, dice: 1 }
        sneeze: { kind: inflict, status: distracted }
  - slug: what-time-is-it
    name: What Time Is It
    type: spell
    icon: wind-slap shadow
    description: It takes a long breath, and the whole afternoon turns white.
    system:
      special: { kind: windUp, stop: damage, damage: 30 }
      school: attack
      timing: full
      cost: 6
      target: enemies
      effects:
        gust: { kind: damage, dice: 2, value: 3 }
        fluff: { kind: inflict, status: slowed }
  - slug: wet-through
    name: Wet Through
    type: spell
    icon: water-drop gold
    description: A damp dandelion cannot tell anyone the time.
    system:
      special: { kind: weakPoint, stat: agility, needed: 13 }
      effects:
        soaked: { kind: damage, dice: 2, value: 10 }
        limp: { kind: bonus, bonus: maxMp, value: -4, lasts: battle }
