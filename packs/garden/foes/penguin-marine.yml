name: Penguin Marine
type: winterFoe
icon: penguin frost blue
description: >-
  It has the smartest uniform in the Queen’s navy, and was hatched in it. On its feet it is a joke. On its stomach it
  is a torpedo.
system:
  level: 1
  role: striker
  temperament: wild
  tactics: >-
    Open with Belly Slide and a strike, for two extra successes. That puts it deep in debt, so it can only slap feebly
    until its third turn afterwards.
  rank: minion
  drive: 2
  heart: 1
  hp: { max: 2 }
items:
  - from: powers/heart-jump
    name: Down the Hole
    icon: splash frost
    description: There is always another hole.
  - from: powers/heart-step
    name: Belly Slide
    icon: fast-arrow frost
    description: It salutes, falls flat, and arrives.
    system: { cost: 3, bonus: 2 }
