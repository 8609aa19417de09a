name: Sidestep Spark
type: spell
icon: sprint azure
description: >-
  By the time the blow lands, most of her is somewhere else.
system:
  school: defence
  timing: defence
  cost: 3
  target: self
  effects:
    block: { kind: reduce, value: 4 }
