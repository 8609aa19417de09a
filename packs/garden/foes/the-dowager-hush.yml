name: The Dowager Hush
type: winterFoe
icon: hooded-figure frost lilac
description: >-
  She is the quiet that comes with heavy snow, in forty yards of grey shawl. She keeps the Queen’s letters, and has
  never had to ask for anything twice.
system:
  level: 4
  role: boss
  temperament: bully
  tactics: >-
    Shake out the moths, use Not Another Word on the knight with the least Heart, then aim Dropped Pin at whoever is
    most hurt. At half HP she gains three attack dice.
  rank: noble
  drive: 3
  heart: 5
  hp: { max: 15 }
items:
  - from: powers/heart-beam
    name: Dropped Pin
    icon: sewing-needle frost
    description: In this silence it lands like a girder.
    system: { bonus: 7 }
  - from: powers/unforgettable-bonds
    name: Not Another Word
    icon: silenced frost
    description: She lifts one finger.
    system: { cost: 2 }
  - slug: out-of-the-shawl
    name: Out of the Shawl
    type: power
    icon: wool frost
    description: What you took for the pattern takes wing.
    system: { effect: summon, cost: 1, bonus: 2, who: Hush Moth }
  - slug: raised-voice
    name: Raised Voice
    type: power
    icon: shouting frost
    description: It is the first time in nine hundred years.
    system: { effect: phase, cost: 0, bonus: 3 }
