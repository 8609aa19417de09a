name: The Queen of the Small Hours
type: monster
icon: queen-crown shadow blue
description: >-
  She reigns from three until four in the morning, when everything is true and nothing can be done about it. She has now
  found a way to stop the clocks.
system:
  level: 10
  role: boss
  temperament: duellist
  tactics: >-
    Play her gently, as the only other person awake: she cannot afford all her powers in one round. Call the crows, then
    wind up Every Worry at Once, which stops only when a crow falls.
  stats: { body: 7, agility: 6, intelligence: 9, magic: 10 }
  hp: { max: 440 }
  mp: { max: 20 }
  iv: 4
  boss: true
items:
  - slug: stroke-of-three
    name: Stroke of Three
    type: weapon
    icon: clock-tower shadow
    description: One cold chime, meant for one listener.
    system:
      attack: 6
      reach: ranged
  - slug: no-morning-coming
    name: No Morning Coming
    type: spell
    icon: eclipse-flare shadow
    description: The east goes out. This round healing is thin, and hope is thinner.
    system:
      school: support
      timing: start
      cost: 4
      target: enemies
      effects:
        cold: { kind: bonus, bonus: healing, value: -5, lasts: round }
        despair: { kind: bonus, bonus: charaloss, value: -2, lasts: round }
  - slug: nobody-else-is-awake
    name: Nobody Else Is Awake
    type: spell
    icon: window shadow
    description: One by one the lit windows go dark, and this round her shields dim with them.
    system:
      school: attack
      timing: half
      cost: 5
      target: enemy
      effects:
        dark: { kind: damage, dice: 2, value: 4 }
        alone: { kind: bonus, bonus: defence, value: -3, lasts: round }
  - slug: every-worry-at-once
    name: Every Worry at Once
    type: spell
    icon: moon-bats shadow
    description: They come down from the ceiling, and each heroine gets the one with her name on it.
    system:
      special: { kind: windUp, stop: minion }
      school: attack
      timing: full
      cost: 8
      target: enemies
      effects:
        swarm: { kind: damage, dice: 3, stat: magic }
        worry: { kind: inflict, status: any }
  - slug: only-a-minute-has-passed
    name: Only a Minute Has Passed
    type: spell
    icon: empty-hourglass shadow
    description: All that effort, and the clock has barely moved.
    system:
      school: defence
      timing: defence
      cost: 4
      target: self
      effects:
        stall: { kind: reduce, dice: 2 }
  - slug: three-in-the-morning
    name: Three in the Morning
    type: spell
    icon: night-sleep shadow
    description: The hour when everything is worse than it really is.
    system:
      stage: after
      timing: start
      cost: 3
      target: enemies
      effects:
        weight: { kind: damage, dice: 2, value: 4 }
  - slug: who-is-still-ticking
    name: Who Is Still Ticking
    type: spell
    icon: alarm-clock shadow
    description: Every clock in town gives up its crow.
    system:
      timing: half
      cost: 4
      special: { kind: summons, who: Clockwork Crow, count: 3 }
  - slug: the-clocks-stop
    name: The Clocks Stop
    type: spell
    icon: sands-of-time shadow
    description: She stops pretending that morning is on its way.
    system:
      target: self
      special: { kind: phase, share: 60 }
      effects:
        heavy: { kind: bonus, bonus: spellDamage, value: 2, lasts: battle }
  - slug: the-same-minute-again
    name: The Same Minute Again
    type: spell
    icon: backward-time shadow
    description: She looks at the clock, and it is still her turn.
    system:
      special: { kind: secondTurn, iv: 0 }
