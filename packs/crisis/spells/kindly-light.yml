name: Kindly Light
type: spell
icon: healing jade
description: >-
  A warmth like a kitchen window seen from the end of a dark street.
system:
  school: support
  timing: full
  cost: 5
  target: friend
  effects:
    mend: { kind: heal, dice: 1, stat: magic }
