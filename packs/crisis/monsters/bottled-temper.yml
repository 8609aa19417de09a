name: Bottled Temper
type: monster
icon: fizzing-flask shadow red
description: >-
  Somebody said that it was fine, every day for a year, and pushed the cork in a little further. There is one
  tremendous bang in it, and after that it is only sorry.
system:
  level: 5
  role: striker
  temperament: bully
  tactics: >-
    Count to ten out loud, give the heroines a round to do something about it, and then go off.
  stats: { body: 7, agility: 3, intelligence: 1, magic: 4 }
  hp: { max: 94 }
  mp: { max: 7 }
  iv: 5
items:
  - slug: slammed-door
    name: Slammed Door
    type: weapon
    icon: closed-doors shadow
    description: It did not slam it. The wind did.
    system:
      attack: 4
      reach: melee
  - slug: count-to-ten
    name: Count to Ten
    type: spell
    icon: time-bomb shadow
    description: It does not help. The glass begins to creak, and the bang will be far worse.
    system:
      school: support
      timing: full
      cost: 4
      target: self
      effects:
        pressure: { kind: bonus, bonus: spellDamage, value: 6, lasts: battle }
  - slug: i-said-i-was-fine
    name: I Said I Was Fine
    type: spell
    icon: bright-explosion shadow
    description: Out comes the cork, and the whole year with it. It is flat for the rest of the battle.
    system:
      school: attack
      timing: full
      cost: 7
      target: enemy
      effects:
        bang: { kind: damage, dice: 3, stat: body }
        empty: { kind: bonus, on: self, bonus: maxMp, value: -4, lasts: battle }
        sorry: { kind: bonus, on: self, bonus: weaponDamage, value: -2, lasts: battle }
