name: Lightning Rod
type: spell
icon: lightning-shield azure
description: >-
  She catches a piece of the blow and keeps it, crackling. If she is quick, she can give it back.
system:
  school: defence
  timing: defence
  cost: 3
  target: self
  effects:
    block: { kind: reduce, dice: 1 }
    edge: { kind: bonus, bonus: weaponDamage, value: 3, lasts: round }
    charge: { kind: bonus, bonus: spellDamage, value: 3, lasts: round }
