name: Pepper Quill
type: avenger
icon: face
description: "Library monitor and white mage. She will heal anyone, and then explain whose fault it was."
system:
  look: { face: pointed, skin: honey, eyes: gentle, eyeColour: gold, mark: glasses, fringe: straight, hair: bob, hairColour: black, ornament: ears, emblem: star, colour: gold, everydayHair: bob, everydayColour: brown }
  title: Quiet in the Library
  kind: catgirl
  bod: 6
  hp: { max: 9 }
  characteristics: { wits: { name: Wits, rating: 8 }, nerve: { name: Nerve, rating: 5 } }
items:
  - { from: talents/white-magic, system: { rating: 7 } }
  - { from: talents/hex-bolt, system: { rating: 6 } }
  - { from: talents/taunt, system: { rating: 7 } }
  - { from: talents/alibi, system: { rating: 5 } }
