name: Starthread
type: spell
icon: sewing-needle jade
description: >-
  She darns a cracked ward with a strand pulled from the Milky Way.
system:
  school: support
  timing: half
  cost: 3
  target: friend
  effects:
    darn: { kind: repair, dice: 1 }
