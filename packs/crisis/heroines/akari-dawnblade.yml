name: Akari Dawnblade
type: heroine
icon: face
description: >-
  Akari runs the four hundred metres, forgets her lunch most days, and has never once walked past someone who was
  crying. She fights at the front, because that is where the trouble is.
system:
  look: { face: round, skin: peach, eyes: wide, eyeColour: orange, mark: none, fringe: tufts, hair: ponytail, hairColour: rose, ornament: wings, emblem: sun, colour: orange, everydayHair: ponytail, everydayColour: chestnut }
  title: Herald of the Morning Bell
  phrase: Up with the sun, and nobody left behind!
  other: { name: Akari Asano }
  stats: { body: 0, agility: 0, intelligence: 1, magic: 1 }
  attributes: { physical: 6, magical: 4 }
  emotions:
    ideal: { kind: ideals, name: Nobody gets left behind, rank: 2 }
    rival: { kind: hostility, name: The Hollow Duchess, identity: the-hollow-duchess, rank: 1 }
items:
  - specialties/track-team-ace
  - specialties/headstrong
  - specialties/dawnlight
  - equipment/sunrise-sabre
  - equipment/aurora-wards
  - equipment/friendship-knot
  - spells/daybreak-strike
  - spells/sidestep-spark
  - spells/rallying-chime
  - spells/hopscotch-quake
  - abilities/potential
  - abilities/resolution
  - acts/frozen-stare
  - acts/shards-of-light
  - acts/the-words-will-not-come
  - acts/weapon-knocked-away
  - acts/running-on-empty
  - acts/through-the-wall
  - acts/once-more-standing
  - acts/reckless-charge
  - acts/you-will-not-touch-them
  - acts/what-if-it-is-right
