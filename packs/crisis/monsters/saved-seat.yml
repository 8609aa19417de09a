name: Saved Seat
type: monster
icon: armchair shadow violet
description: >-
  Somebody put a coat on it and said that a friend was just coming. It has turned away every tired person since, and
  would now take anybody at all.
system:
  level: 3
  role: guardian
  temperament: guardian
  tactics: >-
    Do Sit Down slows a heroine and saps her MP, and she can shake off only one a turn. Plump Up restores it a little,
    so scattered blows are wasted.
  stats: { body: 6, agility: 1, intelligence: 2, magic: 3 }
  hp: { max: 90 }
  mp: { max: 5 }
  iv: 4
master: monsters/the-hollow-duchess
items:
  - slug: claw-foot
    name: Claw Foot
    type: weapon
    icon: boot-stomp shadow
    description: Mahogany, with all the weight on it.
    system:
      attack: 4
      reach: melee
  - slug: do-sit-down
    name: Do Sit Down
    type: spell
    icon: pillow shadow
    description: It nudges the back of her knees. It is dreadfully comfortable.
    system:
      school: attack
      timing: full
      cost: 3
      target: enemy
      reach: melee
      effects:
        sink: { kind: damage, dice: 2, value: 3 }
        heavy: { kind: inflict, status: slowed }
        drowsy: { kind: inflict, status: sapped }
  - slug: plump-up
    name: Plump Up
    type: spell
    icon: feather shadow
    description: The dents fill out, ready for company.
    system:
      school: support
      timing: half
      cost: 2
      target: self
      effects:
        plump: { kind: heal, dice: 1, value: 2 }
