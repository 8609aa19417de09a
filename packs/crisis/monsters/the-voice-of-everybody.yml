name: The Voice of Everybody
type: monster
icon: megaphone shadow violet
description: >-
  A column of loudspeakers in a borrowed overcoat, speaking with the voices of the baker, the bus driver and her best
  friend. It has never had an opinion of its own. It only tells each person what all the others think.
system:
  level: 7
  role: boss
  temperament: bully
  tactics: >-
    Murmur every round. Call Hearsays on its first turn and again at half HP, on different sides. Wind up Show of
    Hands on its later turn: 60 damage stops it. It always says we, never I.
  stats: { body: 5, agility: 6, intelligence: 9, magic: 7 }
  hp: { max: 280 }
  mp: { max: 22 }
  iv: 5
  boss: true
master: monsters/the-queen-of-the-small-hours
items:
  - slug: common-knowledge
    name: Common Knowledge
    type: weapon
    icon: public-speaker shadow
    description: It arrives from every lamp post at once.
    system:
      attack: 6
      reach: ranged
  - slug: word-gets-round
    name: Word Gets Round
    type: spell
    icon: conversation shadow
    description: Two more people have heard.
    system:
      special: { kind: summons, who: Hearsay, count: 2 }
      school: support
      timing: half
      cost: 3
  - slug: no-offence
    name: No Offence
    type: spell
    icon: lips shadow
    description: It says so first, in the voice of somebody she trusts.
    system:
      school: attack
      timing: half
      cost: 3
      target: enemy
      effects:
        sting: { kind: damage, dice: 2, value: 7 }
  - slug: show-of-hands
    name: Show of Hands
    type: spell
    icon: hand shadow
    description: It calls for a vote, and has already counted it.
    system:
      special: { kind: windUp, stop: damage, damage: 60 }
      school: attack
      timing: full
      cost: 6
      target: enemies
      effects:
        carried: { kind: damage, dice: 4, value: 4 }
  - slug: feedback
    name: Feedback
    type: spell
    icon: sound-waves shadow
    description: It hears itself, agrees, and says it louder.
    system:
      special: { kind: phase, share: 50 }
      target: self
  - slug: its-all-over-town
    name: It's All Over Town
    type: spell
    icon: radio-tower shadow
    description: Every speaker on the quay coughs up another version.
    system:
      special: { kind: summons, who: Hearsay, count: 3 }
      stage: after
      school: support
      timing: half
      cost: 3
  - slug: general-murmur
    name: General Murmur
    type: spell
    icon: echo-ripples shadow
    description: No words can be made out, and each of them hears her own name.
    system:
      school: attack
      timing: start
      cost: 3
      target: enemies
      effects:
        mutter: { kind: damage, dice: 2, value: 4 }
        shrink: { kind: bonus, bonus: defence, value: -3, lasts: round }
  - slug: and-so-say-all-of-us
    name: And So Say All of Us
    type: spell
    icon: shouting shadow
    description: It seconds itself.
    system:
      special: { kind: secondTurn, iv: 0 }
  - slug: name-one
    name: Name One
    type: spell
    icon: magnifying-glass gold
    description: Asked who exactly says so, it cannot think of anybody.
    system:
      special: { kind: weakPoint, stat: intelligence, needed: 15 }
      effects:
        stammer: { kind: damage, dice: 5, value: 20 }
        hoarse: { kind: inflict, status: dazed }
