name: Nightlight Halo
type: armour
icon: asian-lantern azure
description: >-
  One small ring of light overhead. It stops very little, but it has always been good against whispers.
system:
  cost: 0
  directValue: 8
  parts: { crown: 6, mantle: 0, gauntlets: 0, greaves: 0 }
  bonuses:
    comfort: { to: spChecks, value: 1 }
