name: The Red Dot
type: avenger
icon: laser-precision comic red
description: "Generations of catgirls have had it under both paws, and then looked."
system:
  level: 2
  role: sniper
  temperament: duellist
  tactics: "It teases whoever is least hurt, and rarely misses. It has 1 HP but takes 4 off every hit, so only a blow of 5 or more catches it."
  kind: cannonFodder
  bod: 3
  hp: { max: 1 }
items:
  - slug: over-here
    name: Over Here
    type: talent
    icon: target-laser sky
    description: "Now it is on the wall. So is she."
    system: { use: attack, source: taunt, rating: 6, formula: 1D, difficulty: easy }
  - slug: not-really-there
    name: Not Really There
    type: talent
    icon: invisible slime
    description: "It is on top of her paw. How is it on top of her paw?"
    system: { use: armour, rating: 4 }
