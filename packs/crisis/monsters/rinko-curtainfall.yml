name: Rinko Curtainfall
type: heroine
icon: theater-curtains shadow rose
description: >-
  Rinko held a bridge alone for a whole night, and the town thanked somebody else. Only the Duchess sent flowers. She
  darts out from behind her chorus of monsters, cuts, and is gone, but she still looks round to see if anyone was
  watching.
system:
  allegiance: dark
  level: 3
  stats: { body: 1, agility: 1, intelligence: 2, magic: 1 }
  attributes: { physical: 7, magical: 5 }
  cp: { value: 4 }
  emotions:
    patron: { kind: affection, name: The Hollow Duchess, identity: the-hollow-duchess, rank: 1 }
    rival: { kind: hostility, name: Whoever gets the applause, rank: 2 }
master: monsters/the-toll-keeper
items:
  - specialties/understudy
  - specialties/competitive
  - specialties/wild-lightning
  - equipment/magpie-fans
  - equipment/aurora-wards
  - equipment/stopped-watch
  - equipment/gift-from-a-stranger
  - spells/swallow-dive
  - spells/afterthought
  - spells/hopscotch-quake
  - spells/lightning-rod
  - spells/clear-skies
  - spells/nobody-in-particular
  - abilities/potential
  - abilities/guts
  - abilities/stolen-moment
  - acts/shards-of-light
  - acts/not-so-different
  - acts/they-chose-the-wrong-girl
  - acts/just-a-girl-in-the-road
  - acts/reckless-charge
  - acts/let-it-all-burn
  - acts/fight-fair
  - acts/is-that-all-you-have
  - acts/weapon-knocked-away
  - acts/not-in-front-of-you
