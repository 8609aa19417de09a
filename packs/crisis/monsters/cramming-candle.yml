name: Cramming Candle
type: monster
icon: candle-light shadow orange
description: >-
  It is lit on the night before the exam, and is sure that one more chapter will fix everything. Monsters near it grow
  wide-eyed and terribly productive.
system:
  row: back
  level: 4
  role: support
  temperament: coward
  tactics: >-
    Let it drive the whole side on, then burn itself down for the strongest of them when the fight turns.
  stats: { body: 2, agility: 4, intelligence: 4, magic: 6 }
  hp: { max: 70 }
  mp: { max: 6 }
  iv: 9
master: monsters/the-grand-invigilator
items:
  - slug: stray-spark
    name: Stray Spark
    type: weapon
    icon: candle-flame shadow
    description: It lands on the only page that mattered.
    system:
      attack: 3
      reach: ranged
  - slug: all-nighter
    name: All-Nighter
    type: spell
    icon: coffee-cup shadow
    description: Nobody is tired. Nobody has ever been less tired.
    system:
      school: support
      timing: start
      cost: 4
      target: friends
      effects:
        jitters: { kind: bonus, bonus: weaponDamage, value: 1, lasts: round }
  - slug: burn-at-both-ends
    name: Burn at Both Ends
    type: spell
    icon: burning-book shadow
    description: One ally blazes for the rest of the battle. What is left of the candle is too short to do it again.
    system:
      school: support
      timing: full
      cost: 6
      target: ally
      effects:
        blows: { kind: bonus, bonus: weaponDamage, value: 2, lasts: battle }
        spells: { kind: bonus, bonus: spellDamage, value: 2, lasts: battle }
        stub: { kind: bonus, on: self, bonus: maxHp, value: -15, lasts: battle }
        gutter: { kind: bonus, on: self, bonus: maxMp, value: -2, lasts: battle }
