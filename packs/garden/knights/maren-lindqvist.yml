name: Maren Lindqvist
type: knight
icon: face
description: >-
  Maren is on exchange from a town where winter lasts seven months, and she is not impressed. She writes home every
  night and leaves out the fighting. She picks her friends up, and stops the worst enemy in its tracks.
system:
  look: { face: broad, skin: porcelain, eyes: sleepy, eyeColour: teal, mark: none, fringe: parted, hair: curls, hairColour: silver, ornament: flower, emblem: star, colour: lime, everydayHair: braids, everydayColour: gold }
  title: The Seed on the Wind
  phrase: One breath, a thousand wishes!
  drive: 3
  heart: 3
  other: { name: Gentle Dandelion }
  flower: Dandelion
  jewel: A glass pendant with one seed floating in it
  costume: A green travelling cloak, trimmed with down that drifts off and never runs out.
items:
  - powers/heart-healing
  - powers/unforgettable-bonds
