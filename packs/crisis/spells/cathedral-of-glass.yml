name: Cathedral of Glass
type: spell
icon: church azure
description: >-
  Arch upon arch of coloured light, raised in a heartbeat to stop a single blow.
system:
  school: defence
  timing: defence
  cost: 11
  target: friend
  effects:
    block: { kind: reduce, dice: 2, stat: magic }
