name: Comfy Armchair
type: monster
icon: sofa shadow chestnut
description: >-
  It has had the same dent in it since anyone can remember, and the dent is exactly her shape. Several people who sat
  down for a minute are still in there. One castor squeaks.
system:
  level: 6
  role: guardian
  temperament: guardian
  tactics: >-
    Keep it in front, binding whoever comes close and cushioning blows for its friends. Once its castor is off, the
    cushions stop next to nothing.
  stats: { body: 7, agility: 2, intelligence: 3, magic: 5 }
  hp: { max: 104 }
  mp: { max: 8 }
  iv: 5
master: monsters/the-endless-sunday
items:
  - slug: footrest
    name: Footrest
    type: weapon
    icon: boot-kick shadow
    description: It shoots out at the height of a shin.
    system:
      attack: 4
      reach: melee
  - slug: just-for-a-minute
    name: Just for a Minute
    type: spell
    icon: sleepy shadow
    description: It nudges the backs of her knees, and she sinks in to the elbows.
    system:
      school: attack
      timing: half
      cost: 3
      target: enemy
      reach: melee
      effects:
        squash: { kind: damage, dice: 2, value: 2 }
        sunk: { kind: inflict, status: bound }
  - slug: scatter-cushions
    name: Scatter Cushions
    type: spell
    icon: pillow shadow
    description: There is always one more, and it is always in the way.
    system:
      school: defence
      timing: defence
      cost: 3
      target: friend
      effects:
        plump: { kind: reduce, dice: 1, value: 2 }
  - slug: loose-castor
    name: Loose Castor
    type: spell
    icon: cartwheel gold
    description: One good shove, and it goes over with its legs in the air.
    system:
      special: { kind: weakPoint, stat: body, needed: 13 }
      effects:
        tipped: { kind: damage, dice: 3, value: 14 }
        spilt: { kind: bonus, bonus: defence, value: -5, lasts: battle }
