name: Glacier Wards
type: armour
icon: ice-shield azure
description: >-
  Two slow slabs of blue light, a thousand winters thick. They crack long before they break.
system:
  cost: 3
  directValue: 10
  parts: { crown: 3, mantle: 13, gauntlets: 6, greaves: 2 }
  bonuses:
    cold: { to: iv, value: -1 }
