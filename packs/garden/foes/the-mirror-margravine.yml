name: The Mirror Margravine
type: winterFoe
icon: mirror-mirror frost rose
description: >-
  She keeps the Queen’s mirrors and agrees with nobody. Whoever looks at her sees their own face, on a bad day.
system:
  level: 3
  role: boss
  temperament: wild
  tactics: >-
    Call two imps, and keep warmth for her shield, which throws weak attacks back. The knights must strike when it is
    spent, or very hard. At half HP she gains three attack dice.
  rank: noble
  drive: 2
  heart: 5
  hp: { max: 6 }
items:
  - from: powers/heart-beam
    name: Splinter of Glass
    icon: shattered-glass frost
    description: It makes everything look worse than it is.
    system: { bonus: 5 }
  - from: powers/heart-shield
    name: Looking Glass
    icon: shinto-shrine-mirror frost
    description: She holds it up, and waits to see what you think.
  - from: powers/unforgiving-shield
    name: Reflection
    icon: shield-reflect frost
    description: What you think comes straight back.
  - slug: seven-years-bad-luck
    name: Seven Years’ Bad Luck
    type: power
    icon: cracked-glass frost
    description: A crack runs across her, and every piece of her is furious.
    system: { effect: phase, cost: 0, bonus: 3 }
  - slug: out-of-the-glass
    name: Out of the Glass
    type: power
    icon: mirror-mirror frost
    description: Her reflections climb over the frame.
    system: { effect: summon, cost: 1, bonus: 2, who: Icicle Imp }
