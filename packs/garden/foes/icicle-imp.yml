name: Icicle Imp
type: winterFoe
icon: ice-spear frost green
description: >-
  It hangs from gutters and giggles. It throws an icicle, backs away while it grows another, and breaks at a touch.
system:
  level: 1
  role: sniper
  temperament: coward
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
