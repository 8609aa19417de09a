name: Aurora Wards
type: armour
icon: rainbow-star azure
description: >-
  Four sheets of northern light that fold themselves around her.
system:
  cost: 2
  directValue: 11
  parts: { crown: 2, mantle: 8, gauntlets: 4, greaves: 2 }
