name: Rose-Window Wards
type: armour
icon: flower-emblem azure
description: >-
  Panes of coloured light that leave her hands free. Every spell comes through them richer.
system:
  cost: 5
  directValue: 12
  parts: { crown: 3, mantle: 11, gauntlets: 4, greaves: 2 }
  bonuses:
    lattice: { to: defence, value: 2 }
    lens: { to: spellDamage, value: 1 }
