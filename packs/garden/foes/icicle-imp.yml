name: Icicle Imp
type: winterFoe
icon: ice-spear frost green
description: >-
  It hangs from gutters and giggles. Its beard, its nose and its sense of humour all come to a point.
system:
  level: 1
  role: sniper
  temperament: coward
  tactics: >-
    Throw an icicle at a knight who is not close. By hand, back away while it grows another. It breaks at a touch.
  rank: minion
  drive: 1
  heart: 2
  hp: { max: 1 }
items:
  - from: powers/heart-beam
    name: Icicle Dart
    icon: ice-bolt frost
    description: It snaps one off its own chin.
    system: { bonus: 2 }
