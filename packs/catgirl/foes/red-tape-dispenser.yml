name: Red-Tape Dispenser
type: avenger
icon: stamper comic rose
description: "You may apply for it to stop. The form is inside the machine."
system:
  level: 3
  role: sniper
  temperament: wild
  tactics: "It pelts the whole party with forms, a little at a time, with no save. Armour stops much of it. Left alone, it wears everybody down."
  kind: cannonFodder
  bod: 4
  hp: { max: 9 }
items:
  - slug: in-triplicate
    name: In Triplicate
    type: talent
    icon: papers sky
    description: "One copy for the office, one for the file, and one in the ear."
    system: { use: attack, source: gagWeapon, rating: 6, formula: 1D-2, area: true }
