name: The King of Lost Property
type: monster
icon: old-king shadow orange
description: >-
  He has waited in the box by the school office for eleven years, with somebody's name sewn into his collar. If nobody
  is coming for him, then nobody is going home.
system:
  level: 1
  role: boss
  temperament: wild
  tactics: >-
    Give each heroine a Lucky Dip, and let him be as surprised as she is. Announce Tip Out the Box on his later turn,
    so that they have a round to deal 60 damage.
  stats: { body: 4, agility: 2, intelligence: 2, magic: 3 }
  hp: { max: 242 }
  mp: { max: 9 }
  iv: 2
  boss: true
items:
  - slug: hockey-stick-sceptre
    name: Hockey-Stick Sceptre
    type: weapon
    icon: hockey shadow
    description: Property of someone in Year Nine, who is now a dentist.
    system:
      attack: 5
      reach: melee
  - slug: lucky-dip
    name: Lucky Dip
    type: spell
    icon: cardboard-box shadow
    description: He throws whatever comes to hand. Even he does not know what it will do.
    system:
      school: support
      timing: half
      cost: 2
      target: enemy
      effects:
        surprise: { kind: inflict, status: any }
  - slug: finders-keepers
    name: Finders Keepers
    type: spell
    icon: grab shadow
    description: He knocks the shine off her weapon, and pockets it.
    system:
      school: attack
      timing: full
      cost: 3
      target: enemy
      reach: melee
      effects:
        knock: { kind: damage, dice: 2, value: 3 }
        pocket: { kind: bonus, bonus: weaponDamage, value: -2, lasts: battle }
  - slug: tip-out-the-box
    name: Tip Out the Box
    type: spell
    icon: box-unpacking shadow
    description: Plimsolls, recorders, and a lunch that is best left shut.
    system:
      special: { kind: windUp, stop: damage, damage: 60 }
      school: attack
      timing: full
      cost: 4
      target: enemies
      effects:
        clatter: { kind: damage, dice: 4, value: 1 }
  - slug: forty-coats
    name: Forty Coats
    type: spell
    icon: hoodie shadow
    description: None of them fits, and he wears them all.
    system:
      school: defence
      timing: defence
      cost: 2
      target: self
      effects:
        padding: { kind: reduce, dice: 1 }
  - slug: unclaimed-goods
    name: Unclaimed Goods
    type: spell
    icon: falling-rocks shadow
    description: Ten years of gloves, flasks and recorders slide off his shoulders.
    system:
      stage: after
      timing: start
      cost: 3
      target: enemies
      effects:
        slide: { kind: damage, dice: 2, value: 2 }
  - slug: nobody-came
    name: Nobody Came
    type: spell
    icon: broken-heart shadow
    description: The top coat slides off, and the thirty-nine beneath begin to shed.
    system:
      target: self
      special: { kind: phase, share: 50 }
  - slug: name-in-his-collar
    name: The Name in His Collar
    type: spell
    icon: price-tag gold
    description: It is still there, in red thread. When somebody reads it out, he forgets to be angry.
    system:
      special: { kind: weakPoint, stat: intelligence, needed: 11 }
      effects:
        named: { kind: damage, dice: 4, value: 14 }
        unbuttoned: { kind: bonus, bonus: defence, value: -3, lasts: battle }
  - slug: rummage
    name: Rummage
    type: spell
    icon: cardboard-box shadow
    description: He always has one more thing to throw.
    system:
      special: { kind: secondTurn, iv: 0 }
