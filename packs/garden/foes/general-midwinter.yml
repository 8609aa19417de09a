name: General Midwinter
type: winterFoe
icon: mammoth frost chestnut
description: >-
  An old mammoth in a greatcoat, who has never lost a campaign because he can always wait. The weather salutes him.
system:
  level: 5
  role: boss
  temperament: wild
  tactics: >-
    Call up three footmen, then drop Hailstorm on the whole party from behind them. By hand, charge it for a turn
    first. At half HP he gains three attack dice.
  rank: noble
  drive: 4
  heart: 4
  hp: { max: 12 }
items:
  - from: powers/heart-beam
    name: North Wind
    icon: ice-spell-cast frost
    description: It comes straight through any coat.
  - from: powers/danmaku
    name: Hailstorm
    icon: ice-bomb frost
    description: On everyone, without favour.
  - from: powers/buster-beam
    name: Gathering Storm
    icon: tension-snowflake frost
    description: The sky goes the colour of slate, and then darker.
  - slug: call-up-the-reserves
    name: Call Up the Reserves
    type: power
    icon: drum frost
    description: Every garden in the street has one standing ready.
    system: { effect: summon, cost: 1, bonus: 3, who: Snowman Footman }
  - slug: no-retreat
    name: No Retreat
    type: power
    icon: mammoth frost
    description: He takes off the greatcoat.
    system: { effect: phase, cost: 0, bonus: 3 }
