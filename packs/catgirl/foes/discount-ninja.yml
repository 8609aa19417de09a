name: Discount Ninja
type: avenger
icon: ninja-head comic red
description: Sold by the dozen. Shouts “Stealth!” on arrival.
system:
  level: 1
  role: sniper
  temperament: wild
  tactics: "Use a crowd. Each throws stars at somebody at random, and most hits destroy one, so an attack on several targets clears the room."
  kind: cannonFodder
  bod: 4
  hp: { max: 3 }
items:
  - { from: talents/trick-shot, system: { rating: 3 } }
  - { from: talents/sneak, system: { rating: 2 } }
  - gadgets/throwing-stars
