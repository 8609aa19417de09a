name: Grubby Rubber
type: monster
icon: stone-block shadow rose
description: >-
  It has never written anything, so it has never been wrong. It follows the others about, taking back whatever
  happened to them and leaving a grey smear.
system:
  level: 5
  role: support
  temperament: guardian
  tactics: >-
    Rub out a status on its side as each round starts, and the wounds of anyone below half HP. Otherwise smudge a
    heroine's weapon. It cannot mend itself.
  stats: { body: 6, agility: 3, intelligence: 4, magic: 5 }
  hp: { max: 74 }
  mp: { max: 7 }
  iv: 7
master: monsters/the-grand-invigilator
items:
  - slug: bounce
    name: Bounce
    type: weapon
    icon: bouncing-spring shadow
    description: Off the desk, off the wall and off her forehead.
    system:
      attack: 4
      reach: ranged
  - slug: never-happened
    name: Never Happened
    type: spell
    icon: broom shadow
    description: One brisk scrub, and nothing is the matter with its friend.
    system:
      school: support
      timing: start
      cost: 2
      target: ally
      effects:
        clean: { kind: cure, status: any }
  - slug: smudge
    name: Smudge
    type: spell
    icon: dust-cloud shadow
    description: The edge of her weapon goes soft and grey.
    system:
      school: support
      timing: half
      cost: 2
      target: enemy
      effects:
        blunt: { kind: bonus, bonus: weaponDamage, value: -2, lasts: battle }
  - slug: fair-copy
    name: Fair Copy
    type: spell
    icon: papers shadow
    description: It rubs out the damage, and a corner of itself with it.
    system:
      school: support
      timing: full
      cost: 5
      target: ally
      effects:
        mend: { kind: heal, dice: 3, value: 8 }
        worn: { kind: bonus, on: self, bonus: maxHp, value: -15, lasts: battle }
