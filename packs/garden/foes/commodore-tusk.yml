name: Commodore Tusk
type: winterFoe
icon: walrus-head frost gold
description: >-
  Two tons of walrus and eleven pounds of medals. He has sailed every frozen sea, which is to say that he has never
  moved, and he longs to ride one real wave.
system:
  level: 4
  role: boss
  temperament: duellist
  tactics: >-
    Pipe the marines aboard, then charge and fire by turns, counting down aloud. At half HP he gains three dice and
    fires every turn without waiting.
  rank: noble
  drive: 4
  heart: 4
  hp: { max: 14 }
items:
  - from: powers/heart-beam
    name: Broadside
    icon: cannon-shot frost
    description: Every gun on the iceberg, and the kettle.
    system: { cost: 1 }
  - from: powers/buster-beam
    name: Wait for It
    icon: cannon frost
    description: He raises one flipper, and enjoys the silence.
    system: { cost: 1 }
  - slug: all-hands
    name: All Hands
    type: power
    icon: whistle frost
    description: Nobody aboard has any, but they come.
    system: { effect: summon, cost: 1, bonus: 3, who: Penguin Marine }
  - slug: fire-at-will
    name: Fire at Will
    type: power
    icon: anchor frost
    description: His hat has been knocked off.
    system: { effect: phase, cost: 0, bonus: 3 }
