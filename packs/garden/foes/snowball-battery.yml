name: Snowball Battery
type: winterFoe
icon: catapult frost lime
description: >-
  Six hares, a bent fir tree and a heap of ammunition that falls from the sky for nothing. They have been told not to
  put stones in, and mostly do not.
system:
  level: 2
  role: sniper
  temperament: wild
  tactics: >-
    Use Fire for Effect whenever it has the warmth, so that every knight within long range must defend. One shield
    cannot cover them all, but the crew is easily scattered.
  rank: soldier
  drive: 1
  heart: 3
  hp: { max: 3 }
items:
  - from: powers/heart-beam
    name: Ranging Shot
    icon: slingshot frost
    description: Straight down the back of the neck.
    system: { bonus: 2 }
  - from: powers/danmaku
    name: Fire for Effect
    icon: ice-bomb frost
    description: The sky is briefly full.
