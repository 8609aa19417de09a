name: First-Night Butterflies
type: monster
icon: butterfly shadow lilac
description: >-
  They have outgrown the stomach. The swarm fills the wings from floor to rafters, and can smell a solo a week away.
system:
  level: 8
  role: striker
  temperament: bully
  tactics: >-
    Settle them all on one heroine, with statuses faster than she can shake them off, so that her friends have to come
    and help.
  stats: { body: 3, agility: 9, intelligence: 4, magic: 7 }
  hp: { max: 156 }
  mp: { max: 10 }
  iv: 9
master: monsters/the-eternal-understudy
items:
  - slug: queasy-flutter
    name: Queasy Flutter
    type: weapon
    icon: butterfly-flower shadow
    description: Ten thousand small wings, and the floor tilts.
    system:
      attack: 4
      reach: melee
      effects:
        queasy: { kind: inflict, status: drained }
  - slug: rooted-to-the-spot
    name: Rooted to the Spot
    type: spell
    icon: tree-roots shadow
    description: That was her cue. That was her cue again.
    system:
      school: support
      timing: half
      cost: 4
      target: enemy
      effects:
        freeze: { kind: inflict, status: bound }
  - slug: every-eye-on-you
    name: Every Eye on You
    type: spell
    icon: six-eyes shadow
    description: The wings open, and each one has an eye on it.
    system:
      school: attack
      timing: full
      cost: 6
      target: enemy
      effects:
        stare: { kind: damage, dice: 2, value: 2 }
        swim: { kind: inflict, status: dazed }
        dry: { kind: inflict, status: distracted }
