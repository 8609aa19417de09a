name: Goodbye Gull
type: monster
icon: seagull shadow silver
description: >-
  It follows the boats out and brings back whatever was shouted from the rail. It has nine thousand ways to say that it
  will write, and it never has.
system:
  level: 9
  role: sniper
  temperament: bully
  tactics: >-
    It dives first, and takes 2 from a heroine's max MP for the rest of the battle. Spread the thefts round, so that
    nobody can afford both her best attack and a shield.
  stats: { body: 4, agility: 9, intelligence: 6, magic: 5 }
  hp: { max: 180 }
  mp: { max: 11 }
  iv: 17
master: monsters/the-night-conductor
items:
  - slug: parting-shot
    name: Parting Shot
    type: weapon
    icon: feather shadow
    description: It always has the last word.
    system:
      attack: 5
      reach: ranged
  - slug: snatch
    name: Snatch
    type: spell
    icon: bird-claw shadow
    description: She was saving that. Her MP is lower until the battle ends.
    system:
      school: attack
      timing: half
      cost: 5
      target: enemy
      effects:
        peck: { kind: damage, dice: 1, value: 4 }
        steal: { kind: bonus, bonus: maxMp, value: -2, lasts: battle }
