name: Mizuki Moonwell
type: heroine
icon: face
description: >-
  Mizuki has read every book in the school library that has a map in the front. She would rather not fight at all,
  so she likes to finish it from a distance, and quickly.
system:
  look: { face: pointed, skin: porcelain, eyes: gentle, eyeColour: sky, mark: none, fringe: straight, hair: long, hairColour: blue, ornament: tiara, emblem: moon, colour: blue, everydayHair: braids, everydayColour: black }
  title: Reader of the Tides
  phrase: Turn the page, and let the moon in!
  other: { name: Mizuki Shirai }
  stats: { body: 1, agility: 0, intelligence: 0, magic: 1 }
  attributes: { physical: 3, magical: 7 }
  emotions:
    ideal: { kind: ideals, name: Every story can still end well, rank: 1 }
    friend: { kind: affection, name: Akari Dawnblade, identity: akari-dawnblade, rank: 2 }
items:
  - specialties/library-regular
  - specialties/watchful
  - specialties/moonwell
  - equipment/crescent-wand
  - equipment/aurora-wards
  - spells/comet-lance
  - spells/prism-guard
  - spells/kindly-light
  - spells/meteor-waltz
  - abilities/potential
  - abilities/saving-grace
  - acts/frozen-stare
  - acts/shards-of-light
  - acts/the-words-will-not-come
  - acts/weapon-knocked-away
  - acts/running-on-empty
  - acts/through-the-wall
  - acts/once-more-standing
  - acts/a-promise-remembered
  - acts/behind-me-quickly
  - acts/what-if-it-is-right
