name: The Ten-Thousandth Sheep
type: monster
icon: sheep shadow silver
description: >-
  All the others jumped the gate. This one is the size of a cathedral, and has lain down in front of it.
system:
  level: 9
  role: guardian
  temperament: guardian
  tactics: >-
    It wins nothing by itself. Yawn at the start of each round and muffle the heroines' best blows, while the rest of
    the night gets on with its work.
  stats: { body: 9, agility: 2, intelligence: 3, magic: 8 }
  hp: { max: 200 }
  mp: { max: 11 }
  iv: 5
master: monsters/the-queen-of-the-small-hours
items:
  - slug: roll-over
    name: Roll Over
    type: weapon
    icon: ram-profile shadow
    description: It does not even wake up.
    system:
      attack: 5
      reach: melee
  - slug: enormous-yawn
    name: Enormous Yawn
    type: spell
    icon: sleepy shadow
    description: It is catching. This round nobody's heart is in her attacks.
    system:
      school: support
      timing: start
      cost: 5
      target: enemies
      effects:
        blows: { kind: bonus, bonus: weaponDamage, value: -3, lasts: round }
        spells: { kind: bonus, bonus: spellDamage, value: -3, lasts: round }
  - slug: miles-of-wool
    name: Miles of Wool
    type: spell
    icon: wool shadow
    description: The blow goes in, and some of it is never seen again.
    system:
      school: defence
      timing: defence
      cost: 5
      target: friend
      effects:
        muffle: { kind: reduce, dice: 2, value: 2 }
  - slug: start-counting-again
    name: Start Counting Again
    type: spell
    icon: backward-time shadow
    description: Where had she got to? Every monster looks a little fresher than it did.
    system:
      school: support
      timing: full
      cost: 6
      target: friends
      effects:
        rest: { kind: heal, dice: 2, value: 2 }
