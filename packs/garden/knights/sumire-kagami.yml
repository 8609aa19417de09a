name: Sumire Kagami
type: knight
icon: face
description: >-
  Sumire is the class representative, and carries plasters, string and a spare umbrella for other people. She lives
  with her grandfather at the shrine. She keeps her warmth for the moment when a friend needs a shield.
system:
  look: { face: round, skin: umber, eyes: gentle, eyeColour: violet, mark: glasses, fringe: swept, hair: ringlets, hairColour: lilac, ornament: flower, emblem: drop, colour: rose, everydayHair: bob, everydayColour: black }
  title: Stillness on the Water
  phrase: From the deepest mud, the cleanest flower!
  drive: 2
  heart: 4
  other: { name: Steadfast Lotus }
  flower: Lotus
  jewel: A pocket mirror that opens like a bud
  costume: Layered white and pink armour, with sleeves wide enough to shelter under.
items:
  - powers/heart-shield
  - powers/friendship-shield
