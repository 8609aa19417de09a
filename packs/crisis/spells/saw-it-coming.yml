name: Saw It Coming
type: spell
icon: eye-shield azure
description: >-
  She tilts a ward by four degrees, and for a little while it has no gaps worth aiming at.
system:
  school: defence
  timing: defence
  cost: 6
  target: friend
  effects:
    block: { kind: reduce, stat: intelligence }
    angle: { kind: bonus, bonus: directValue, value: 2, lasts: round }
