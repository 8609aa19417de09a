name: Wrecking Belle
type: avenger
icon: wrecking-ball comic gold
description: "Forty tonnes of crane. One goose steers, one works the pedals, and they are not speaking."
system:
  level: 5
  role: boss
  temperament: duellist
  tactics: "It swings at whoever is least hurt. Nearly half its swings miss, and one that lands will usually flatten her unless she saves."
  kind: cannonFodder
  bod: 9
  hp: { max: 30 }
items:
  - slug: the-ball
    name: The Ball
    type: talent
    icon: wrecking-ball zap
    description: "There is plenty of time to see it coming, and to think about one’s life."
    system: { use: attack, source: gagWeapon, rating: 7, formula: 4D, difficulty: hard, save: true }
