name: Glacier Guard
type: winterFoe
icon: ice-golem frost teal
description: >-
  It has stood at the palace gate since before there was a palace. It moves a yard a year, and has never been late.
system:
  level: 3
  role: guardian
  temperament: guardian
  tactics: >-
    Shield its betters from every attack that it can pay for. The knights must wear its warmth down or go through it
    first.
  rank: soldier
  drive: 3
  heart: 3
  hp: { max: 5 }
items:
  - from: powers/heart-shield
    name: Wall of Ice
    icon: ice-shield frost
    description: Blue, and ten thousand years thick.
  - from: powers/friendship-shield
    name: None Shall Pass
    icon: frozen-block frost
    description: The wall rises in front of whomever it guards.
