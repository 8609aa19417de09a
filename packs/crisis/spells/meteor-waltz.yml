name: Meteor Waltz
type: spell
icon: star-swirl rose
description: >-
  Three steps and a turn, and small stars rain on a whole rank of foes.
system:
  school: attack
  timing: full
  cost: 6
  target: row
  effects:
    hit: { kind: damage, dice: 3 }
