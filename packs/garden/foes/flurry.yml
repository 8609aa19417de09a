name: Flurry
type: winterFoe
icon: snowing frost sky
description: >-
  A handful of snow with a grudge. One is a nuisance, but they come by the dozen, and they are what Danmaku is for.
system:
  level: 1
  role: striker
  temperament: wild
  rank: minion
  drive: 1
  heart: 1
  hp: { max: 1 }
