name: Rime Wolf
type: winterFoe
icon: wolf-howl frost blue
description: >-
  The Queen’s hunting pack leaves frost ferns where it treads. Its howl arrives a little after it does.
system:
  level: 2
  role: striker
  temperament: bully
  tactics: >-
    Pounce on the most hurt knight, for an extra success on the bite. By hand, step out of the snow beside whoever is
    charging a beam.
  rank: soldier
  drive: 4
  heart: 2
  hp: { max: 4 }
items:
  - from: powers/heart-jump
    name: Into the Whiteout
    icon: snowflake-1 frost
    description: It is gone, and its tracks begin somewhere else.
  - from: powers/heart-step
    name: Pounce
    icon: wolf-head frost
    description: The howl comes from the left, and the wolf from the right.
