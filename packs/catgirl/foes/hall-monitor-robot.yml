name: Hall-Monitor Robot
type: avenger
icon: vintage-robot comic sky
description: Demands a hall pass. Has never been shown what one looks like.
system:
  level: 2
  role: guardian
  temperament: guardian
  tactics: "It winds up a Clobber at whoever has yet to act, and misses more often than not. It takes 1 off every hit."
  kind: cannonFodder
  bod: 6
  hp: { max: 7 }
items:
  - { from: talents/clobber, system: { rating: 6 } }
  - { from: talents/nigh-invulnerable, system: { rating: 1 } }
