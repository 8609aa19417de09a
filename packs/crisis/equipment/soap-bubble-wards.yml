name: Soap-Bubble Wards
type: armour
icon: bubbles azure
description: >-
  Two shining bubbles, surprisingly hard to get past. Each is good for exactly one pop.
system:
  cost: 1
  directValue: 12
  parts: { crown: 1, mantle: 1, gauntlets: 0, greaves: 0 }
