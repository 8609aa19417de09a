name: Little Bird
type: monster
icon: hummingbird shadow teal
description: >-
  This is the one that told everybody. It is round, bright-eyed and sworn to secrecy, and it takes a moment to find
  the right audience.
system:
  row: back
  level: 6
  role: support
  temperament: coward
  tactics: >-
    It acts late, and spends its first turn calling two Hearsays. Let the players see it fill its chest: felled before
    then, it calls nobody.
  stats: { body: 2, agility: 6, intelligence: 7, magic: 4 }
  hp: { max: 78 }
  mp: { max: 8 }
  iv: 3
master: monsters/the-voice-of-everybody
items:
  - slug: peck-of-truth
    name: Peck of Truth
    type: weapon
    icon: bird-claw shadow
    description: There is just enough in it to sting.
    system:
      attack: 4
      reach: ranged
  - slug: pass-it-on
    name: Pass It On
    type: spell
    icon: conversation shadow
    description: It tells only two friends.
    system:
      special: { kind: summons, who: Hearsay, count: 2 }
      school: support
      timing: full
      cost: 5
  - slug: word-in-her-ear
    name: Word in Her Ear
    type: spell
    icon: sound-waves shadow
    description: It will not say who said it, and now she can think of nothing else.
    system:
      school: attack
      timing: half
      cost: 3
      target: enemy
      effects:
        nip: { kind: damage, dice: 2, value: 2 }
        wonder: { kind: inflict, status: distracted }
