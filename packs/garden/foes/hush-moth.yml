name: Hush Moth
type: winterFoe
icon: fairy-wings frost silver
description: >-
  It is as big as an open newspaper and as soft as the morning after snow. It eats sounds, beginning with the one that
  you were about to make.
system:
  level: 1
  role: support
  temperament: coward
  tactics: >-
    Use Muffle on the knight with the least Heart, to cancel her actions, and move on to someone who is still free. It
    is nearly harmless alone.
  rank: minion
  drive: 1
  heart: 3
  hp: { max: 1 }
items:
  - from: powers/unforgettable-bonds
    name: Muffle
    icon: silence frost
    description: It settles on the name of your attack.
    system: { cost: 2 }
