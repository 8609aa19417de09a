name: The Night Conductor
type: monster
icon: captain-hat-profile shadow teal
description: >-
  He is a greatcoat full of fog, with a cap on top and a whistle where the mouth would be. He has seen everybody off,
  and nobody has ever seen him off. He holds that it hurts less if you are the one who leaves.
system:
  level: 9
  role: boss
  temperament: duellist
  tactics: >-
    He calls Ticket Stubs, then winds up All Ashore on his second turn; only a minion's fall stops it. At half HP he
    calls more, and the wake hits everyone each round.
  stats: { body: 7, agility: 7, intelligence: 9, magic: 8 }
  hp: { max: 285 }
  mp: { max: 20 }
  iv: 12
  boss: true
master: monsters/the-queen-of-the-small-hours
items:
  - slug: ticket-punch
    name: Ticket Punch
    type: weapon
    icon: stapler-heavy-duty shadow
    description: It leaves a small, neat hole in the evening.
    system:
      attack: 6
      reach: ranged
  - slug: tickets-please
    name: Tickets Please
    type: spell
    icon: ticket shadow
    description: He turns out his pockets, and the stubs stand to attention.
    system:
      stage: before
      timing: start
      cost: 3
      special: { kind: summons, who: Ticket Stub, count: 2 }
  - slug: all-ashore
    name: All Ashore
    type: spell
    icon: whistle shadow
    description: He counts heads and raises the whistle. He cannot blow it if the count is wrong.
    system:
      school: attack
      timing: full
      cost: 8
      target: enemies
      special: { kind: windUp, stop: minion }
      effects:
        blast: { kind: damage, dice: 4, stat: magic }
        stranded: { kind: inflict, status: slowed }
  - slug: mind-the-gap
    name: Mind the Gap
    type: spell
    icon: hole shadow
    description: There is suddenly a yard of black water between her and her friends.
    system:
      school: attack
      timing: half
      cost: 4
      target: enemy
      effects:
        gap: { kind: damage, dice: 2, value: 5 }
  - slug: full-steam-ahead
    name: Full Steam Ahead
    type: spell
    icon: ship-wheel shadow
    description: He rings down to the engine room, and the lights of home begin to shrink.
    system:
      target: self
      special: { kind: phase, share: 50 }
  - slug: return-halves
    name: Return Halves
    type: spell
    icon: ticket shadow
    description: He has kept every one, under his cap.
    system:
      stage: after
      timing: half
      cost: 3
      special: { kind: summons, who: Ticket Stub, count: 2 }
  - slug: widening-water
    name: Widening Water
    type: spell
    icon: waves shadow
    description: It is a little further to swim each time she looks.
    system:
      school: attack
      timing: start
      cost: 3
      target: enemies
      stage: after
      effects:
        wake: { kind: damage, dice: 2, value: 3 }
  - slug: any-more-fares
    name: Any More Fares
    type: spell
    icon: footsteps shadow
    description: He comes back along the other side of the deck.
    system:
      special: { kind: secondTurn, iv: 0 }
  - slug: his-own-ticket
    name: His Own Ticket
    type: spell
    icon: magnifying-glass gold
    description: It is in his hatband, and has never been punched. He has only ever been seeing people off.
    system:
      special: { kind: weakPoint, stat: intelligence, needed: 16 }
      effects:
        undone: { kind: damage, dice: 6, value: 20 }
        lost: { kind: inflict, status: dazed }
