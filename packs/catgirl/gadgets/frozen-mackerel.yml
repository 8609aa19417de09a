name: Frozen Mackerel
type: gadget
icon: flatfish zap
description: "A weapon until it thaws, and then lunch."
system:
  difficulty: hard
  use: attack
  source: gagWeapon
  formula: 2D+1
  talent: Swashbuckling
