name: The Toll Keeper
type: monster
icon: drawbridge shadow teal
description: >-
  A toll booth on two stone legs, with a lamp for an eye and a ledger on a chain. It has written down every kindness
  that went unthanked in Minato, and it has added interest.
system:
  level: 4
  role: boss
  temperament: bully
  tactics: >-
    Collect from someone every turn, and announce Payment in Full on its later turn. A heroine stops it by holding up
    the bridge. At half HP the river rises each round.
  stats: { body: 6, agility: 2, intelligence: 6, magic: 5 }
  hp: { max: 228 }
  mp: { max: 14 }
  iv: 3
  boss: true
items:
  - slug: barrier-arm
    name: Barrier Arm
    type: weapon
    icon: barrier shadow
    description: Red and white, and it comes down without looking.
    system:
      attack: 6
      reach: melee
  - slug: exact-change
    name: Exact Change
    type: spell
    icon: two-coins shadow
    description: It takes a little of her magic, and gives no receipt.
    system:
      timing: half
      cost: 3
      target: enemy
      effects:
        coins: { kind: damage, dice: 2, value: 4 }
        short: { kind: inflict, status: sapped }
  - slug: payment-in-full
    name: Payment in Full
    type: spell
    icon: scroll-quill shadow
    description: One bridge, as agreed. Somebody will have to get underneath and hold it up.
    system:
      special: { kind: windUp, stop: check, stat: body, needed: 11 }
      school: attack
      timing: full
      cost: 5
      target: enemies
      effects:
        arch: { kind: damage, dice: 3, value: 2 }
  - slug: call-in-the-debts
    name: Call in the Debts
    type: spell
    icon: pay-money shadow
    description: Everything that held the river back would like a word.
    system:
      stage: after
      timing: half
      cost: 3
      special: { kind: summons, who: Sodden Sandbag, count: 1 }
  - slug: high-water
    name: High Water
    type: spell
    icon: flood shadow
    description: It comes over the kerb, and then over the railings.
    system:
      stage: after
      timing: start
      cost: 3
      target: enemies
      effects:
        river: { kind: damage, dice: 2, value: 3 }
  - slug: final-demand
    name: Final Demand
    type: spell
    icon: stamper shadow
    description: It changes to red ink, and opens the sluices.
    system:
      target: self
      special: { kind: phase, share: 50 }
  - slug: and-the-return-fare
    name: And the Return Fare
    type: spell
    icon: ticket shadow
    description: It charges in both directions.
    system:
      special: { kind: secondTurn, iv: 0 }
  - slug: a-debt-forgiven
    name: A Debt Forgiven
    type: spell
    icon: quill-ink gold
    description: One line is struck out, and now none of the columns adds up.
    system:
      special: { kind: weakPoint, stat: intelligence, needed: 14 }
      effects:
        unbalanced: { kind: damage, dice: 5, value: 16 }
        flustered: { kind: inflict, status: dazed }
