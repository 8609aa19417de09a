name: Bath Time
type: avenger
icon: bathtub comic sky
description: "Cast iron, on four clawed feet, and it can gallop. The water is lukewarm."
system:
  level: 5
  role: boss
  temperament: duellist
  tactics: "It slops water over the whole party, and fires soap at the least hurt when few are left. Top Up heals it, but the autopilot prefers to attack, so play that by hand."
  kind: cannonFodder
  bod: 8
  hp: { max: 38 }
items:
  - slug: slosh
    name: Slosh
    type: talent
    icon: big-wave sky
    description: "It gets in the ears."
    system: { use: attack, source: gagWeapon, rating: 7, formula: 1D+2, save: true, area: true }
  - slug: flying-soap
    name: Flying Soap
    type: talent
    icon: soap zap
    description: "The harder she grabs it, the faster it comes back."
    system: { use: attack, source: gagWeapon, rating: 7, formula: 2D }
  - slug: top-up
    name: Top Up
    type: talent
    icon: tap pop
    description: "It works the hot tap with its own foot."
    system: { use: heal, rating: 7, formula: 2D }
