name: Duchess Tuppence
type: avenger
icon: face
description: "Not a duchess. Sleeps nineteen hours a day, and is unbeatable for the other five."
system:
  look: { face: broad, skin: porcelain, eyes: sleepy, eyeColour: gold, mark: none, fringe: parted, hair: ringlets, hairColour: silver, ornament: ears, emblem: moon, colour: lime, everydayHair: long, everydayColour: brown }
  title: Undefeated While Awake
  kind: catgirl
  bod: 7
  hp: { max: 11 }
  characteristics: { wits: { name: Wits, rating: 5 }, nerve: { name: Nerve, rating: 8 } }
items:
  - { from: talents/pounce, system: { rating: 8 } }
  - { from: talents/swashbuckling, system: { rating: 7 } }
  - { from: talents/sneak, system: { rating: 7 } }
  - { from: talents/therapeutic-purr, system: { rating: 6 } }
  - gadgets/frozen-mackerel
