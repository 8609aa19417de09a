name: The Queen at Midnight
type: winterFoe
icon: crenel-crown frost black
description: >-
  She has everything that she wanted, and it is perfectly still. She stands as tall as the shrine hill, with stars in
  her crown, and cannot understand why she is not happy.
system:
  level: 8
  role: boss
  temperament: wild
  tactics: >-
    Call her wolf, then drop The Twelfth Stroke on the whole party whenever she can pay. She has no veil, so every
    blow tells. At half HP her warmth refills and she gains two dice.
  rank: queen
  drive: 3
  heart: 6
  hp: { max: 14 }
items:
  - from: powers/heart-beam
    name: For Ever
    icon: frozen-orb frost
    description: It is a very short word for it.
    system: { bonus: 5 }
  - from: powers/danmaku
    name: The Twelfth Stroke
    icon: clock-tower frost
    description: It does not die away.
  - slug: the-last-thing-moving
    name: The Last Thing Moving
    type: power
    icon: wolf-head frost
    description: She has kept one hunter awake, in case.
    system: { effect: summon, cost: 1, bonus: 1, who: Rime Wolf }
  - slug: a-single-drop
    name: A Single Drop
    type: power
    icon: water-drop frost
    description: It runs down her face. She did not know that she could melt.
    system: { effect: phase, cost: 0, bonus: 2 }
