name: Polar Bear Porter
type: winterFoe
icon: polar-bear frost brown
description: >-
  He wears a brown coat with a pencil in the pocket, and has never dropped anything. He would like to know whether you
  are being delivered or collected.
system:
  level: 3
  role: striker
  temperament: guardian
  tactics: >-
    Spend his first turn on Bend the Knees, for defence dice that last the battle. Then maul whoever stands close. He
    is far easier to hurt before he has braced.
  rank: soldier
  drive: 4
  heart: 4
  hp: { max: 4 }
items:
  - from: powers/raising-heart
    name: Bend the Knees
    icon: weight-lifting-up frost
    description: He sets his feet, and becomes part of the building.
    system: { raises: defence }
  - from: powers/sword-of-the-spirit
    name: This Way Up
    icon: paw frost
    description: He turns you the other way.
    system: { merchandise: false }
