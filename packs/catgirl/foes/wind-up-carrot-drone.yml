name: Wind-Up Carrot Drone
type: avenger
icon: carrot comic orange
description: "Homes in on anything with whiskers, including several teachers."
system:
  level: 1
  role: sniper
  temperament: wild
  tactics: "It drops a pie on somebody at random, and usually hits. It has only 2 HP, so send several and let one wide attack swat them all."
  kind: cannonFodder
  bod: 2
  hp: { max: 2 }
items:
  - { from: talents/trick-shot, system: { rating: 4 } }
  - gadgets/custard-pie
