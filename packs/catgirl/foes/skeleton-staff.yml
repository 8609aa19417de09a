name: Skeleton Staff
type: avenger
icon: skeleton comic teal
description: Works the night shift. Will put in for overtime for this.
system:
  level: 1
  role: striker
  temperament: wild
  tactics: "It swings its cutlass at somebody at random, and hurts more than a ninja when it lands. One good hit sends it home."
  kind: cannonFodder
  bod: 3
  hp: { max: 4 }
items:
  - { from: talents/swashbuckling, system: { rating: 4 } }
  - { from: gadgets/heirloom-katana, name: Rusty Cutlass, description: Signed out from stores in 1702., system: { formula: 1D+1 } }
