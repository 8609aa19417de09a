name: Wind-Up Carrot Drone
type: avenger
icon: carrot comic orange
description: "Homes in on anything with whiskers, including several teachers."
system:
  level: 1
  role: sniper
  temperament: wild
  kind: cannonFodder
  bod: 2
  hp: { max: 2 }
items:
  - { from: talents/trick-shot, system: { rating: 4 } }
  - gadgets/custard-pie
