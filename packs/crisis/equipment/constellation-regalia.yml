name: Constellation Regalia
type: armour
icon: ursa-major azure
description: >-
  The sky draws her in stars, as it did the heroines before her. In the worst moments she can feel them there.
system:
  cost: 8
  directValue: 13
  parts: { crown: 4, mantle: 16, gauntlets: 8, greaves: 5 }
  bonuses:
    company: { to: charaloss, value: 1 }
