name: The Eternal Understudy
type: monster
icon: drama-masks shadow gold
description: >-
  She knows every heroine's part by heart, and in three hundred years not one of them has had so much as a cold. The
  Queen has promised her the lead, as soon as there is a vacancy.
system:
  level: 8
  role: boss
  temperament: duellist
  tactics: >-
    Choose one mask each round where the players can see it, and duel whoever is most plainly the star. Announce My Big
    Speech on her second turn; Dazed stops it.
  stats: { body: 6, agility: 9, intelligence: 7, magic: 8 }
  hp: { max: 200 }
  mp: { max: 22 }
  iv: 15
  boss: true
master: monsters/the-queen-of-the-small-hours
items:
  - slug: prop-rapier
    name: Prop Rapier
    type: weapon
    icon: stiletto shadow
    description: Somebody has swapped it for a real one.
    system:
      attack: 7
      reach: melee
  - slug: mask-of-tragedy
    name: Mask of Tragedy
    type: spell
    icon: cracked-mask shadow
    description: This round she gives the speech everything, and forgets to guard.
    system:
      school: support
      timing: start
      cost: 2
      target: self
      effects:
        passion: { kind: bonus, bonus: spellDamage, value: 3, lasts: round }
        careless: { kind: bonus, bonus: defence, value: -5, lasts: round }
  - slug: mask-of-comedy
    name: Mask of Comedy
    type: spell
    icon: carnival-mask shadow
    description: This round she is all tumbles and parries, and her own blows are played for laughs.
    system:
      school: support
      timing: start
      cost: 2
      target: self
      effects:
        tumble: { kind: bonus, bonus: defence, value: 3, lasts: round }
        blows: { kind: bonus, bonus: weaponDamage, value: -3, lasts: round }
        spells: { kind: bonus, bonus: spellDamage, value: -3, lasts: round }
  - slug: my-big-speech
    name: My Big Speech
    type: spell
    icon: light-projector shadow
    description: She has had a long time to work on it, and it carries to the back row.
    system:
      special: { kind: windUp, stop: status, status: dazed }
      school: attack
      timing: full
      cost: 7
      target: enemy
      effects:
        speech: { kind: damage, dice: 5, stat: agility }
  - slug: i-know-your-lines
    name: I Know Your Lines
    type: spell
    icon: sword-clash shadow
    description: She mouths the name of the attack, half a beat early.
    system:
      school: defence
      timing: defence
      cost: 4
      target: self
      effects:
        parry: { kind: reduce, dice: 1 }
  - slug: bring-the-house-down
    name: Bring the House Down
    type: spell
    icon: theater-curtains shadow
    description: If it cannot have the stage, then nobody will.
    system:
      timing: half
      cost: 4
      target: enemies
      effects:
        rafters: { kind: damage, dice: 2, value: 3 }
  - slug: blinding-footlights
    name: Blinding Footlights
    type: spell
    icon: light-projector shadow
    description: Every lamp in the house turns to find them.
    system:
      stage: after
      timing: start
      cost: 3
      target: enemies
      effects:
        glare: { kind: damage, dice: 2, value: 5 }
  - slug: act-two
    name: Act Two
    type: spell
    icon: theater-curtains shadow
    description: The curtain falls, and rises on a set that she designed herself.
    system:
      target: self
      special: { kind: phase, share: 50 }
  - slug: friends-in-the-stalls
    name: Friends in the Stalls
    type: spell
    icon: ticket shadow
    description: She has paid for a few seats.
    system:
      timing: start
      cost: 3
      special: { kind: summons, who: Hired Applause, count: 1 }
  - slug: doubling-the-parts
    name: Doubling the Parts
    type: spell
    icon: drama-masks shadow
    description: She knows every role, and sees no reason to play only one.
    system:
      special: { kind: secondTurn, iv: 0 }
