name: Second-Hand Wand
type: gadget
icon: crystal-wand sky
description: "One careful owner, now a newt."
system:
  difficulty: hard
  use: attack
  source: magic
  formula: 3D
  talent: Hex Bolt
  save: true
