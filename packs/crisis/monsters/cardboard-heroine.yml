name: Cardboard Heroine
type: monster
icon: puppet shadow rose
description: >-
  She was cut out by the art club and painted from a newspaper photograph. She has the pose, the speech and the smile.
  From the side she is not there at all.
system:
  level: 8
  role: striker
  temperament: duellist
  tactics: >-
    She fences until half her HP is gone, then transforms and winds up her finisher. Say whom she copies, and that 30
    damage will fold her before it lands.
  stats: { body: 6, agility: 8, intelligence: 3, magic: 7 }
  hp: { max: 140 }
  mp: { max: 10 }
  iv: 13
master: monsters/the-eternal-understudy
items:
  - slug: silver-paper-sword
    name: Silver-Paper Sword
    type: weapon
    icon: broadsword shadow
    description: It took eleven chocolate bars to make.
    system:
      attack: 5
      reach: melee
  - slug: something-something-justice
    name: Something Something Justice
    type: spell
    icon: star-swirl shadow
    description: She has the tune of the speech, if not the words.
    system:
      school: attack
      timing: half
      cost: 3
      target: enemy
      effects:
        flourish: { kind: damage, dice: 1, value: 4 }
  - slug: transformation-scene
    name: Transformation Scene
    type: spell
    icon: spinning-ribbons shadow
    description: Crepe ribbons, a bicycle lamp and a whole tub of glitter. Annoyingly, it works.
    system:
      target: self
      special: { kind: phase, share: 50 }
      effects:
        fresh: { kind: cure, status: dazed }
        shine: { kind: bonus, bonus: spellDamage, value: 2, lasts: battle }
  - slug: grand-finale
    name: Grand Finale
    type: spell
    icon: firework-rocket shadow
    description: She holds the pose for a long time, because that is how the real ones do it.
    system:
      school: attack
      timing: full
      cost: 6
      target: enemies
      stage: after
      special: { kind: windUp, stop: damage, damage: 30 }
      effects:
        glitter: { kind: damage, dice: 2, value: 4 }
