name: Ermine Pickpocket
type: winterFoe
icon: ermine frost red
description: >-
  White on white, but for the tip of its tail. It will have the ring out of your telephone and the squeak out of your
  shoe, and be sorry for neither.
system:
  level: 2
  role: striker
  temperament: bully
  tactics: >-
    Step in beside the most hurt knight and nip her, every turn. It defends with six dice but has 1 HP, so one big
    blow beats many small ones.
  rank: soldier
  drive: 3
  heart: 3
  hp: { max: 1 }
items:
  - from: powers/heart-jump
    name: Up a Sleeve
    icon: hole frost
    description: Not necessarily its own.
  - from: powers/heart-step
    name: Behind You
    icon: paw-print frost
    description: You feel lighter, and then you feel teeth.
    system: { cost: 1 }
  - slug: never-there
    name: Never There
    type: power
    icon: dodging frost
    description: You have caught a very nice piece of air.
    system: { effect: driveDefence, cost: 0, bonus: 3 }
