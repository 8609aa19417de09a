name: Deep Roots
type: spell
icon: tree-roots azure
description: >-
  For one blow she is an oak. It takes a moment to remember how walking goes.
system:
  school: defence
  timing: defence
  cost: 4
  target: self
  effects:
    block: { kind: reduce, dice: 2 }
    rooted: { kind: inflict, on: self, status: slowed }
