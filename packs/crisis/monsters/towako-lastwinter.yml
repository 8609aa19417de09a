name: Towako Lastwinter
type: heroine
icon: frozen-orb shadow sky
description: >-
  Towako went back to save her friends forty times, and lost them forty different ways. Now she means to freeze the
  world on the last good afternoon. She brings the planets down on anyone who objects, and apologises to each by name.
system:
  allegiance: dark
  level: 7
  stats: { body: 4, agility: 2, intelligence: 3, magic: 2 }
  attributes: { physical: 6, magical: 10 }
  cp: { value: 7 }
  emotions:
    ideal: { kind: ideals, name: Nothing must ever be lost again, rank: 1 }
    friends: { kind: affection, name: The friends she could not save, rank: 2 }
items:
  - specialties/exile-from-tomorrow
  - specialties/solemn
  - specialties/forgotten-words
  - equipment/crescent-wand
  - equipment/rose-window-wards
  - seals/seal-of-the-open-door
  - spells/grand-orrery
  - spells/first-frost
  - spells/red-ink
  - spells/riptide
  - spells/comet-lance
  - spells/library-voice
  - spells/moon-parasol
  - spells/cathedral-of-glass
  - spells/clear-skies
  - spells/what-the-window-saw
  - abilities/potential
  - abilities/guts
  - abilities/not-today
  - abilities/second-transformation
  - abilities/light-up-the-sky
  - acts/this-could-be-the-last-one
  - acts/too-far-to-reach
  - acts/what-if-it-is-right
  - acts/the-words-will-not-come
  - acts/take-that-back
  - acts/third-night-without-sleep
  - acts/running-on-empty
  - acts/a-promise-remembered
  - acts/it-was-a-present
  - acts/room-for-one-more
