name: Sprocket Okada
type: avenger
icon: face
description: "Banned from the science block, which is no longer there. Every one of her inventions works, at something."
system:
  look: { face: round, skin: ebony, eyes: wide, eyeColour: sky, mark: freckles, fringe: swept, hair: curls, hairColour: teal, ornament: ears, emblem: bolt, colour: sky, everydayHair: curls, everydayColour: brown }
  title: Banned From Three Labs
  kind: catgirl
  bod: 6
  hp: { max: 10 }
  characteristics: { wits: { name: Wits, rating: 8 }, nerve: { name: Nerve, rating: 6 } }
items:
  - { from: talents/mad-science, system: { rating: 8 } }
  - { from: talents/trick-shot, system: { rating: 6 } }
  - gadgets/spring-loaded-glove
  - gadgets/yarn-cannon
  - gadgets/auto-bandager
