name: Unanswered Message
type: monster
icon: vibrating-smartphone shadow lime
description: >-
  It was sent on Tuesday, it took an hour to write, and it has definitely been read. It serves nobody, since nobody
  has got back to it.
system:
  row: back
  level: 3
  role: sniper
  temperament: duellist
  tactics: >-
    At the start of each round, use Seen on the heroine who shields and heals the others. Make her feel that she need
    not have bothered.
  stats: { body: 2, agility: 5, intelligence: 5, magic: 3 }
  hp: { max: 76 }
  mp: { max: 5 }
  iv: 10
items:
  - slug: phantom-buzz
    name: Phantom Buzz
    type: weapon
    icon: vibrating-ball shadow
    description: Her heart jumps, and it is nothing.
    system:
      attack: 5
      reach: ranged
  - slug: seen
    name: Seen
    type: spell
    icon: check-mark shadow
    description: This round, her shields and healing go out into a long silence.
    system:
      school: support
      timing: start
      cost: 3
      target: enemy
      effects:
        shields: { kind: bonus, bonus: defence, value: -2, lasts: round }
        comfort: { kind: bonus, bonus: healing, value: -4, lasts: round }
  - slug: three-dots
    name: Three Dots
    type: spell
    icon: chat-bubble shadow
    description: Somebody is typing. She will just wait a moment and see.
    system:
      school: support
      timing: half
      cost: 3
      target: enemy
      effects:
        linger: { kind: bonus, bonus: iv, value: -4, lasts: battle }
