name: Prism Guard
type: spell
icon: prism azure
description: >-
  A pane of light that breaks a blow into harmless colours.
system:
  school: defence
  timing: defence
  cost: 4
  target: self
  effects:
    block: { kind: reduce, dice: 1, value: 2 }
