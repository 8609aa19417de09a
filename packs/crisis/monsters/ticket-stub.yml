name: Ticket Stub
type: monster
icon: ticket shadow orange
description: >-
  It is the half that you keep. The other half went somewhere wonderful, and it has been in a coat pocket ever since,
  going soft at the corners.
system:
  level: 8
  role: striker
  temperament: wild
  tactics: >-
    Bring several. They are quick and flimsy, and each is a way to stop a friend's wind-up, so a clever party saves one
    for when it is needed.
  stats: { body: 2, agility: 9, intelligence: 4, magic: 5 }
  hp: { max: 100 }
  mp: { max: 6 }
  iv: 16
master: monsters/the-night-conductor
items:
  - slug: torn-edge
    name: Torn Edge
    type: weapon
    icon: tearing shadow
    description: Along the dotted line.
    system:
      attack: 4
      reach: melee
  - slug: not-valid-on-this-service
    name: Not Valid on This Service
    type: spell
    icon: stamper shadow
    description: There is small print, and she stops to read it.
    system:
      school: attack
      timing: full
      cost: 4
      target: enemy
      effects:
        clip: { kind: damage, dice: 2, value: 3 }
        query: { kind: inflict, status: distracted }
