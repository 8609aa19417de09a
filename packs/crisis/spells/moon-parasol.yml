name: Moon Parasol
type: spell
icon: umbrella azure
description: >-
  A silver canopy opens over whoever needs it most.
system:
  school: defence
  timing: defence
  cost: 4
  target: friend
  effects:
    block: { kind: reduce, dice: 1 }
