name: Suzume Quickpenny
type: heroine
icon: face
description: >-
  Suzume came down from the hills with a pack of cards and a forged school report. She moves first and leaves a
  monster with more problems than it has time to solve, because one good hit would flatten her.
system:
  look: { face: pointed, skin: honey, eyes: keen, eyeColour: violet, mark: none, fringe: swept, hair: twinTails, hairColour: gold, ornament: tiara, emblem: gem, colour: violet, everydayHair: short, everydayColour: chestnut }
  title: The Card Up the Sleeve
  phrase: Heads I shine, tails I dazzle!
  other: { name: Suzume Yamane }
  stats: { body: 1, agility: 0, intelligence: 1, magic: 0 }
  attributes: { physical: 5, magical: 5 }
  emotions:
    ideal: { kind: ideals, name: Bullies should look ridiculous, rank: 1 }
    friend: { kind: affection, name: Nobuko Hearthward, identity: nobuko-hearthward, rank: 1 }
    rival: { kind: hostility, name: The Hollow Duchess, identity: the-hollow-duchess, rank: 1 }
items:
  - specialties/foxs-apprentice
  - specialties/mischievous
  - specialties/birdflight
  - equipment/jokers-deck
  - equipment/firefly-wards
  - spells/cats-cradle
  - spells/jack-in-the-box
  - spells/library-voice
  - spells/sidestep-spark
  - abilities/potential
  - abilities/stolen-moment
  - acts/frozen-stare
  - acts/it-knows-her-name
  - acts/just-a-girl-in-the-road
  - acts/hear-the-offer-out
  - acts/fight-fair
  - acts/take-that-back
  - acts/weapon-knocked-away
  - acts/one-step-then-another
  - acts/not-in-front-of-you
  - acts/go-on-without-me
