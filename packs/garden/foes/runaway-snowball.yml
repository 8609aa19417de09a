name: Runaway Snowball
type: winterFoe
icon: stone-sphere frost silver
description: >-
  It was the size of an orange at the top of the hill. Now it contains two bicycles, a postbox and a surprised cat.
system:
  level: 2
  role: striker
  temperament: wild
  tactics: >-
    Spend its first turn on Gather Speed, for attack dice that last the battle, then roll at the nearest knight. It
    defends badly, so give the knights that one turn to break it.
  rank: soldier
  drive: 2
  heart: 6
  hp: { max: 4 }
items:
  - from: powers/raising-heart
    name: Gather Speed
    icon: spiral-arrow frost
    description: It goes round the block, and comes back bigger.
    system: { raises: offence }
  - from: powers/sword-of-the-spirit
    name: Something Hard Inside
    icon: mailbox frost
    description: That was the postbox.
    system: { merchandise: false }
