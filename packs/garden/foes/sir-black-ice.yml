name: Sir Black Ice
type: winterFoe
icon: black-knight-helm frost black
description: >-
  The Queen’s champion bows before a duel and waits for a fallen knight to get up. He has never broken his word, and
  lately gives it less often.
system:
  level: 4
  role: boss
  temperament: duellist
  tactics: >-
    Sound the horn, then duel the least hurt knight. By hand, hold his action and strike just as a beam is fired. At
    half HP he gains three attack dice.
  rank: noble
  drive: 6
  heart: 2
  hp: { max: 7 }
items:
  - from: powers/sword-of-the-spirit
    name: Unseen Edge
    icon: shard-sword frost
    description: Nobody notices it until they are on the ground.
    system: { bonus: 2, merchandise: false }
  - from: powers/shield-of-the-soul
    name: Slippery Guard
    icon: ice-skate frost
    description: Blows slide off and keep going.
    system: { merchandise: false }
  - from: powers/raising-heart
    name: Cold Resolve
    icon: cold-heart frost
    description: He recites his oath, all of it.
    system: { raises: offence }
  - slug: visor-down
    name: Visor Down
    type: power
    icon: visored-helm frost
    description: He pays them the compliment of taking them seriously.
    system: { effect: phase, cost: 0, bonus: 3 }
  - slug: hunting-horn
    name: Hunting Horn
    type: power
    icon: hunting-horn frost
    description: One low note, and the snow grows a pair of eyes.
    system: { effect: summon, cost: 1, bonus: 1, who: Rime Wolf }
