name: Clover von Hopp
type: avenger
icon: rabbit-head comic violet
description: "Head prefect of the academy across the road. She has a five-year plan for the catgirls’ downfall, with coloured tabs."
system:
  level: 4
  role: boss
  temperament: bully
  tactics: "She picks on whoever is most hurt, and always allows a save. The autopilot sticks to Hex Bolt; by hand, add Taunt and the anvil, each announced by its tab number."
  kind: bunnygirl
  bod: 7
  hp: { max: 24 }
  characteristics: { wits: { name: Wits, rating: 8 }, nerve: { name: Nerve, rating: 6 } }
items:
  - { from: talents/taunt, system: { rating: 8 } }
  - { from: talents/hex-bolt, system: { rating: 7 } }
  - { from: talents/mad-science, system: { rating: 6 } }
  - gadgets/mail-order-anvil
