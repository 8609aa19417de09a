name: Walking Showcase
type: winterFoe
icon: ice-cube frost sky
description: >-
  A cabinet of clear ice on four carved legs, with a blank label. It trots after anything precious and closes round
  it, asked or not.
system:
  level: 2
  role: guardian
  temperament: guardian
  tactics: >-
    Shield any ally from the first attack, and throw the spare successes back. One shield empties it for two turns, so
    the knights can bait it and then strike.
  rank: soldier
  drive: 1
  heart: 2
  hp: { max: 3 }
items:
  - from: powers/heart-shield
    name: Under Glass
    icon: crystal-ball frost
    description: There is not a fingerprint on it.
    system: { bonus: 4 }
  - from: powers/friendship-shield
    name: On Loan
    icon: locked-box frost
    description: It drops itself over somebody else.
  - from: powers/unforgiving-shield
    name: Do Not Touch
    icon: shield-reflect frost
    description: There was a notice.
