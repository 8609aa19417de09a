name: Hazel Offside
type: avenger
icon: hockey comic blue
description: "Captain of hockey and of the night watch. She has been sent off in sports that she was only watching."
system:
  level: 4
  role: striker
  temperament: bully
  tactics: "She swings at whoever is most hurt, and has no armour and no plan. She is quick to knock out, so keep a healer behind her."
  kind: bunnygirl
  bod: 8
  hp: { max: 15 }
  characteristics: { wits: { name: Wits, rating: 3 }, nerve: { name: Nerve, rating: 9 } }
items:
  - slug: high-stick
    name: High Stick
    type: talent
    icon: hockey zap
    description: "She was going for the ball. The ball is in the shed."
    system: { use: attack, source: gagWeapon, rating: 7, formula: 1D+3 }
