name: Posy Poultice
type: avenger
icon: arm-bandage comic lilac
description: "Warren Hall’s first-aid monitor. She has had the badge for two years, and nobody has been hurt enough."
system:
  level: 3
  role: support
  temperament: coward
  tactics: "Her White Magic puts a friend back to full HP, even one who is out. With nobody to mend, she dabs iodine on whoever has already acted."
  kind: bunnygirl
  bod: 5
  hp: { max: 13 }
  characteristics: { wits: { name: Wits, rating: 7 }, nerve: { name: Nerve, rating: 4 } }
items:
  - { from: talents/white-magic, system: { rating: 7 } }
  - slug: this-may-sting
    name: This May Sting
    type: talent
    icon: eyedropper zap
    description: "It does."
    system: { use: attack, source: gagWeapon, rating: 6, formula: 1D, difficulty: easy }
