name: Enormous Mallet
type: gadget
icon: flat-hammer zap
description: "Kept behind her back, where there is plainly no room for it."
system:
  use: attack
  source: gagWeapon
  formula: 3D+3
  talent: Clobber
  difficulty: veryHard
