name: Solar Bulwark
type: armour
icon: winged-shield azure
description: >-
  Plates of solid noon. Little gets through them, and nobody hurries in them.
system:
  cost: 4
  directValue: 12
  parts: { crown: 2, mantle: 10, gauntlets: 5, greaves: 3 }
  bonuses:
    heavy: { to: iv, value: -2 }
