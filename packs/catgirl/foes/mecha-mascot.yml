name: Mecha-Mascot
type: avenger
icon: mecha-head comic gold
description: "Four metres of school spirit, with a missile in each pompom."
system:
  level: 5
  role: boss
  temperament: duellist
  tactics: "It fires its pompoms at the whole party, who may save for half, and Clobbers the last ones standing. It takes 1 off every hit, and cheers."
  kind: cannonFodder
  bod: 9
  hp: { max: 26 }
items:
  - { from: talents/clobber, system: { rating: 7 } }
  - { from: talents/mad-science, system: { rating: 6 } }
  - { from: talents/nigh-invulnerable, system: { rating: 1 } }
  - { from: gadgets/pocket-missile, name: Pompom Missile, system: { formula: 2D } }
