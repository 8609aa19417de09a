name: Left Luggage
type: monster
icon: locked-chest shadow chestnut
description: >-
  It was packed for a trip that went ahead without it. It has sat on the quay ever since with its straps done up, and it
  gets a little heavier every year.
system:
  level: 9
  role: guardian
  temperament: guardian
  tactics: >-
    It calls two Ticket Stubs to hoist it over the front row. If any of its friends falls before its next turn, the lift
    fails; hitting the trunk will not stop it.
  stats: { body: 9, agility: 2, intelligence: 3, magic: 6 }
  hp: { max: 260 }
  mp: { max: 11 }
  iv: 6
master: monsters/the-night-conductor
items:
  - slug: brass-corner
    name: Brass Corner
    type: weapon
    icon: chest shadow
    description: It finds the shin in any crowd.
    system:
      attack: 5
      reach: melee
  - slug: porter
    name: Porter
    type: spell
    icon: hand-truck shadow
    description: Two stubs peel themselves off the lid.
    system:
      timing: half
      cost: 3
      special: { kind: summons, who: Ticket Stub, count: 2 }
  - slug: excess-baggage
    name: Excess Baggage
    type: spell
    icon: weight-crush shadow
    description: It takes everyone to lift it, and only one to let go.
    system:
      school: attack
      timing: full
      cost: 7
      target: row
      special: { kind: windUp, stop: minion }
      effects:
        drop: { kind: damage, dice: 5, stat: body }
        burden: { kind: inflict, status: slowed }
