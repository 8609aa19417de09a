name: Flurry
type: winterFoe
icon: snowing frost sky
description: >-
  A handful of snow with a grudge. One is a nuisance, but they come by the dozen, and they all know where your collar
  is.
system:
  level: 1
  role: striker
  temperament: wild
  tactics: >-
    Send them in a crowd, each at a different knight. They fall to almost any hit, and are what Danmaku is for.
  rank: minion
  drive: 1
  heart: 1
  hp: { max: 1 }
