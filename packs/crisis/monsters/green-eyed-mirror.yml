name: Green-Eyed Mirror
type: monster
icon: mirror-mirror shadow green
description: >-
  It has spent its life showing other people their talents, and would like a turn. Whatever it admires, it takes.
system:
  row: back
  level: 7
  role: sniper
  temperament: duellist
  tactics: >-
    Have it covet the best thing about each heroine, in her own voice, and then use it against her.
  stats: { body: 4, agility: 5, intelligence: 6, magic: 8 }
  hp: { max: 130 }
  mp: { max: 9 }
  iv: 12
master: monsters/the-eternal-understudy
items:
  - slug: cutting-remark
    name: Cutting Remark
    type: weapon
    icon: shattered-glass shadow
    description: It is meant as a compliment, and leaves a splinter.
    system:
      attack: 4
      reach: ranged
  - slug: i-could-do-that
    name: I Could Do That
    type: spell
    icon: duality-mask shadow
    description: It learns her best swing, and she forgets how it went.
    system:
      school: support
      timing: half
      cost: 4
      target: enemy
      effects:
        lose: { kind: bonus, bonus: weaponDamage, value: -2, lasts: battle }
        gain: { kind: bonus, on: self, bonus: weaponDamage, value: 2, lasts: battle }
  - slug: wasted-on-you
    name: Wasted on You
    type: spell
    icon: crystal-shine shadow
    description: Some of her sparkle stays behind in the glass.
    system:
      school: support
      timing: half
      cost: 4
      target: enemy
      effects:
        lose: { kind: bonus, bonus: magic, value: -2, lasts: battle }
        gain: { kind: bonus, on: self, bonus: magic, value: 2, lasts: battle }
  - slug: reflected-glory
    name: Reflected Glory
    type: spell
    icon: laser-sparks shadow
    description: It throws her own light back at her, and its cracks close in the glow.
    system:
      school: attack
      timing: full
      cost: 5
      target: enemy
      effects:
        glare: { kind: damage, dice: 1, stat: magic }
        bask: { kind: heal, on: self, dice: 2 }
