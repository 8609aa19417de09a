name: Marmalade Mori
type: avenger
icon: face
description: "Captain of the kung-fu club, and its only member who has not transferred. She solves problems in the order in which she can reach them."
system:
  look: { face: round, skin: peach, eyes: keen, eyeColour: green, mark: plaster, fringe: tufts, hair: short, hairColour: orange, ornament: ears, emblem: paw, colour: rose, everydayHair: short, everydayColour: brown }
  title: Captain and Entire Kung-Fu Club
  kind: catgirl
  bod: 8
  hp: { max: 12 }
  characteristics: { wits: { name: Wits, rating: 4 }, nerve: { name: Nerve, rating: 7 } }
items:
  - { from: talents/kung-fu-fightin, system: { rating: 7 } }
  - { from: talents/clobber, system: { rating: 8 } }
  - { from: talents/always-lands-on-her-feet, system: { rating: 6 } }
  - gadgets/enormous-mallet
  - gadgets/saucepan-helmet
