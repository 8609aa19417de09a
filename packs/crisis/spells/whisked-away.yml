name: Whisked Away
type: spell
icon: whirlwind azure
description: >-
  A gust snatches her friend from the worst of it and sets her down in the other row, facing the wrong way.
system:
  school: defence
  timing: defence
  cost: 5
  target: ally
  effects:
    block: { kind: reduce, stat: agility }
    away: { kind: move }
