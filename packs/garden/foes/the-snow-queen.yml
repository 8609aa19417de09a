name: The Snow Queen
type: winterFoe
icon: queen-crown frost violet
description: >-
  She does not hate the summer. She only thinks that nothing lovely should have to end, and knows one way to keep it.
system:
  level: 7
  role: boss
  temperament: duellist
  tactics: >-
    Call her bees and spend freely on Blizzard and Perfect Stillness. She regains one warmth a turn, so she must soon
    choose between beam and veil. At half HP it refills.
  rank: queen
  drive: 3
  heart: 6
  hp: { max: 10 }
items:
  - from: powers/heart-beam
    name: Endless Winter
    icon: frozen-orb frost
    description: She points, and a year goes missing.
  - powers/super-beam
  - from: powers/danmaku
    name: Blizzard
    icon: snowflake-1 frost
    description: Daikoku disappears, a street at a time.
  - from: powers/heart-shield
    name: Aurora Veil
    icon: ice-iris frost
    description: Lovely, and as hard as the sky.
  - from: powers/unforgettable-bonds
    name: Perfect Stillness
    icon: frozen-ring frost
    description: It would be so restful to stop.
  - from: powers/heart-jump
    name: Sleigh of Swans
    icon: swan-breeze frost
    description: She does not retreat. She is expected elsewhere.
  - slug: the-longest-night
    name: The Longest Night
    type: power
    icon: crowned-heart frost
    description: For the first time, she wonders whether she might lose. It gets much colder.
    system: { effect: phase, cost: 0, bonus: 2 }
  - slug: her-white-bees
    name: Her White Bees
    type: power
    icon: snowing frost
    description: Every flake in the sky turns to look at the knights.
    system: { effect: summon, cost: 1, bonus: 2, who: Flurry }
