name: Firefly Wards
type: armour
icon: fireflake azure
description: >-
  A cloud of small lights that would rather dodge than block.
system:
  cost: 1
  directValue: 10
  parts: { crown: 1, mantle: 8, gauntlets: 0, greaves: 3 }
  bonuses:
    light: { to: iv, value: 1 }
