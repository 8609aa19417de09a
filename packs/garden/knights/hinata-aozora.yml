name: Hinata Aozora
type: knight
icon: face
description: >-
  Tall, freckled and never on time, Hinata reads the morning notices over the school radio and means every word. Her
  family runs the greengrocer’s by the station. She charges her beam for a turn or two, and trusts her friends to buy
  her the time.
system:
  look: { face: round, skin: peach, eyes: wide, eyeColour: green, mark: freckles, fringe: tufts, hair: twinTails, hairColour: gold, ornament: flower, emblem: sun, colour: orange, everydayHair: short, everydayColour: chestnut }
  title: Knight of the Longest Day
  phrase: Good morning, everyone! Face the sun!
  drive: 2
  heart: 4
  other: { name: Radiant Sunflower }
  flower: Sunflower
  jewel: A hair clip with a disc of amber seeds
  costume: A yellow greatcoat with a collar of petals, and boots made for standing firm.
items:
  - powers/heart-beam
  - powers/buster-beam
