name: The Curator
type: winterFoe
icon: heron frost green
description: >-
  A tall grey heron in white gloves, who has ten thousand perfect days in her care. She has dusted each of them, and
  has never had one.
system:
  level: 5
  role: boss
  temperament: coward
  tactics: >-
    Call a showcase to shield her, then pin knights who keep their distance. She restores any ally who is nearly
    beaten. At half HP she gains three attack dice.
  rank: noble
  drive: 3
  heart: 5
  hp: { max: 15 }
items:
  - from: powers/heart-beam
    name: Mounting Pin
    icon: pin frost
    description: It comes with a label, correctly spelt.
    system: { cost: 1, bonus: 6 }
  - from: powers/heart-healing
    name: Restoration
    icon: paint-brush frost
    description: You would never know that it had been hit.
  - slug: bring-a-case
    name: Bring a Case
    type: power
    icon: ringing-bell frost
    description: Four carved legs gallop down the corridor.
    system: { effect: summon, cost: 1, bonus: 1, who: Walking Showcase }
  - slug: gloves-off
    name: Gloves Off
    type: power
    icon: gloves frost
    description: One finger at a time.
    system: { effect: phase, cost: 0, bonus: 3 }
