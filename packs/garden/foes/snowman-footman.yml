name: Snowman Footman
type: winterFoe
icon: snowman frost orange
description: >-
  Built by children, enlisted overnight, and very proud of the bucket. It marches up to the nearest knight and swings
  its broom.
system:
  level: 1
  role: striker
  temperament: wild
  rank: minion
  drive: 3
  heart: 1
  hp: { max: 2 }
