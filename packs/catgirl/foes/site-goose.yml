name: Site Goose
type: avenger
icon: canadian-goose comic orange
description: "A fully qualified demolition contractor, according to its hat."
system:
  level: 1
  role: striker
  temperament: bully
  tactics: "Every goose pecks whoever is most hurt, so one scratch draws the whole flock. At 0 HP it is not destroyed, but goes on its tea break."
  kind: bystander
  bod: 4
  hp: { max: 5 }
items:
  - slug: peck
    name: Peck
    type: talent
    icon: bird-claw zap
    description: "At exactly the height of the back of a knee."
    system: { use: attack, source: gagWeapon, rating: 5, formula: 1D, difficulty: easy }
