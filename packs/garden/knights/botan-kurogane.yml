name: Botan Kurogane
type: knight
icon: face
description: >-
  Botan captains the kendo club, speaks in short sentences and feeds every stray cat in the harbour district. She
  closes in and uses the sword. A Heart Jump costs more warmth than she has, and she goes into debt without a thought.
system:
  look: { face: pointed, skin: honey, eyes: keen, eyeColour: red, mark: plaster, fringe: straight, hair: ponytail, hairColour: red, ornament: flower, emblem: blossom, colour: red, everydayHair: ponytail, everydayColour: black }
  title: First Blade of Summer
  phrase: Poppy. Bloom. Now.
  drive: 5
  heart: 1
  other: { name: Dauntless Poppy }
  flower: Poppy
  jewel: A red enamel badge on her kendo bag
  costume: A scarlet fencing jacket, a black sash, and a scarf that finds wind indoors.
items:
  - powers/sword-of-the-spirit
  - powers/heart-jump
