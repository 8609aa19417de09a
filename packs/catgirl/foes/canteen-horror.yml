name: Canteen Horror
type: avenger
icon: slime comic lime
description: "Monday’s stew, on Friday. It has opinions now."
system:
  level: 3
  role: striker
  temperament: wild
  tactics: "It flops on somebody at random, and now and then wails at the whole party, who may save for half. It has no armour, so small blows all count."
  kind: cannonFodder
  bod: 7
  hp: { max: 12 }
items:
  - { from: talents/pounce, system: { rating: 5 } }
  - { from: talents/caterwaul, system: { rating: 4 } }
