name: Frost Briar
type: winterFoe
icon: rose frost rose
description: >-
  It was the Summer Garden’s own hedge until the cold got into its roots. Every bloom is perfect, and rings like a
  glass.
system:
  level: 2
  role: guardian
  temperament: guardian
  tactics: >-
    Raise Thicket against the first attack on it, and return the spare successes as damage. It shields only itself,
    and lashes at whoever comes close.
  rank: soldier
  drive: 2
  heart: 2
  hp: { max: 2 }
items:
  - from: powers/heart-shield
    name: Thicket
    icon: vines frost
    description: It knits itself shut.
    system: { bonus: 2 }
  - from: powers/unforgiving-shield
    name: Glass Thorns
    icon: crown-of-thorns frost
    description: They snap off, and stay in.
