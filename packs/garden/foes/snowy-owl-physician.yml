name: Snowy Owl Physician
type: winterFoe
icon: barn-owl frost gold
description: >-
  The court doctor prescribes bed rest until spring and sees to it that spring does not come. It stays at long range
  and patches up the others.
system:
  level: 2
  role: support
  temperament: coward
  rank: soldier
  drive: 2
  heart: 3
  hp: { max: 3 }
items:
  - from: powers/heart-healing
    name: Cold Compress
    icon: ice-cubes frost
    description: Packed on firmly, twice a day.
  - from: powers/friendship-healing
    name: Fresh Snowfall
    icon: snowflake-2 frost
    description: Every dent in the court fills in.
