name: Nobuko Hearthward
type: heroine
icon: face
description: >-
  Nobuko has four small brothers, so nothing that roars or throws things holds any terror for her. She steps in front
  of the blow, mends the damage afterwards, and asks whether everyone has eaten.
system:
  look: { face: broad, skin: amber, eyes: gentle, eyeColour: green, mark: freckles, fringe: parted, hair: buns, hairColour: red, ornament: bow, emblem: heart, colour: green, everydayHair: bob, everydayColour: brown }
  title: Keeper of the Last Lamp
  phrase: Everyone behind me, and wipe your feet!
  other: { name: Nobuko Oda }
  stats: { body: 1, agility: 1, intelligence: 0, magic: 0 }
  attributes: { physical: 6, magical: 4 }
  emotions:
    family: { kind: affection, name: Her little brothers, rank: 2 }
    ideal: { kind: ideals, name: Most things can be mended, rank: 1 }
items:
  - specialties/eldest-of-five
  - specialties/tender-hearted
  - specialties/hearthfire
  - equipment/harvest-buckler
  - equipment/glacier-wards
  - spells/starthread
  - spells/moon-parasol
  - spells/deep-roots
  - spells/hopscotch-quake
  - abilities/potential
  - abilities/not-today
  - acts/too-far-to-reach
  - acts/they-chose-the-wrong-girl
  - acts/bare-knuckles
  - acts/hold-until-morning
  - acts/half-a-beat-behind
  - acts/through-the-wall
  - acts/rung-like-a-bell
  - acts/nothing-left-to-stop-it
  - acts/behind-me-quickly
  - acts/a-promise-remembered
