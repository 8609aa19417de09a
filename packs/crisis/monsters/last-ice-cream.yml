name: Last Ice Cream
type: monster
icon: ice-cream-cone shadow sky
description: >-
  It is the final cone of the summer, three metres high, and it has been saved for later since August. It stays
  carefully in the shade.
system:
  row: back
  level: 6
  role: support
  temperament: coward
  tactics: >-
    Daze a heroine every round, and hand out scoops once its friends are at half HP. In the sun it has too little MP
    for either.
  stats: { body: 3, agility: 4, intelligence: 4, magic: 7 }
  hp: { max: 92 }
  mp: { max: 8 }
  iv: 9
master: monsters/the-endless-sunday
items:
  - slug: hundreds-and-thousands
    name: Hundreds and Thousands
    type: weapon
    icon: sparkles shadow
    description: It has counted them, and it throws every one.
    system:
      attack: 4
      reach: ranged
  - slug: brain-freeze
    name: Brain Freeze
    type: spell
    icon: snowflake-1 shadow
    description: Right behind the eyes.
    system:
      school: attack
      timing: half
      cost: 3
      target: enemy
      effects:
        chill: { kind: damage, dice: 2, value: 2 }
        ache: { kind: inflict, status: dazed }
  - slug: extra-scoop
    name: Extra Scoop
    type: spell
    icon: ice-cream-scoop shadow
    description: There is enough for everybody, so long as nobody finishes it.
    system:
      school: support
      timing: full
      cost: 5
      target: friends
      effects:
        treat: { kind: heal, dice: 3, value: 4 }
  - slug: out-of-the-shade
    name: Out of the Shade
    type: spell
    icon: sunbeams gold
    description: One bent sunbeam, and it is running down its own cone.
    system:
      special: { kind: weakPoint, stat: magic, needed: 13 }
      effects:
        melt: { kind: damage, dice: 2, value: 12 }
        puddle: { kind: bonus, bonus: maxMp, value: -6, lasts: battle }
