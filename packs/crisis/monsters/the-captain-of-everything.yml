name: The Captain of Everything
type: monster
icon: whistle shadow red
description: >-
  Nine feet of blazer, with a whistle for a head and a badge for every sport. It has picked every team there ever was.
  It has never played in a match, in case it should lose one.
system:
  level: 2
  role: boss
  temperament: bully
  tactics: >-
    Pick the team at once, then shout them on each round. The batons strengthen it in return, so it is weakest alone.
    At half HP it sends everybody round the field.
  stats: { body: 5, agility: 5, intelligence: 3, magic: 3 }
  hp: { max: 212 }
  mp: { max: 10 }
  iv: 3
  boss: true
items:
  - slug: rounders-bat
    name: Rounders Bat
    type: weapon
    icon: baseball-bat shadow
    description: It has never missed, because it has never gone in to bat.
    system:
      attack: 6
      reach: melee
  - slug: pick-the-team
    name: Pick the Team
    type: spell
    icon: pointing shadow
    description: You, and you. It looks straight through everybody else.
    system:
      timing: half
      cost: 3
      special: { kind: summons, who: Dropped Baton, count: 2 }
  - slug: team-talk
    name: Team Talk
    type: spell
    icon: acoustic-megaphone shadow
    description: There is no shame in losing, it says, and then describes the shame.
    system:
      stage: before
      school: support
      timing: start
      cost: 2
      target: friends
      effects:
        roar: { kind: bonus, bonus: weaponDamage, value: 1, lasts: round }
  - slug: we-were-counting-on-you
    name: We Were Counting on You
    type: spell
    icon: podium-third shadow
    description: It says so quietly, which is worse.
    system:
      school: attack
      timing: full
      cost: 4
      target: enemy
      effects:
        weight: { kind: damage, dice: 2, value: 5 }
        legs: { kind: inflict, status: drained }
  - slug: another-lap
    name: Another Lap
    type: spell
    icon: running-shoe shadow
    description: One of you was slow, so all of you will run.
    system:
      stage: after
      timing: start
      cost: 3
      target: enemies
      effects:
        stitch: { kind: damage, dice: 2, value: 3 }
  - slug: extra-time
    name: Extra Time
    type: spell
    icon: stopwatch shadow
    description: It is behind, so the match cannot possibly be over.
    system:
      target: self
      special: { kind: phase, share: 50 }
  - slug: that-one-did-not-count
    name: That One Did Not Count
    type: spell
    icon: laurels shadow
    description: It was not ready, and the sun was in its eyes.
    system:
      special: { kind: secondTurn, iv: 0 }
  - slug: your-turn
    name: Your Turn
    type: spell
    icon: volleyball-ball gold
    description: Somebody throws it an easy catch. It has never had to make one.
    system:
      special: { kind: weakPoint, stat: agility, needed: 12 }
      effects:
        fumble: { kind: damage, dice: 4, value: 12 }
        stare: { kind: inflict, status: dazed }
