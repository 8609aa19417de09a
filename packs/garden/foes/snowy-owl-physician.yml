name: Snowy Owl Physician
type: winterFoe
icon: barn-owl frost gold
description: >-
  The court doctor prescribes bed rest until spring and sees to it that spring does not come.
system:
  level: 2
  role: support
  temperament: coward
  tactics: >-
    Heal whoever is nearly beaten, or the whole side when several are. By hand, keep it at long range, so that the
    knights must chase it.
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
