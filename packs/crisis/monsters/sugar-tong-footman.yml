name: Sugar-Tong Footman
type: monster
icon: pincers shadow silver
description: >-
  Six feet of polished silver that has never touched anything with its hands. It can tell from the doorstep which
  guest does not belong.
system:
  level: 3
  role: striker
  temperament: duellist
  tactics: >-
    Note the Smudge marks a heroine’s wards until this footman falls. Mark a different heroine each round, and make it
    plain which footman did it.
  stats: { body: 3, agility: 5, intelligence: 4, magic: 2 }
  hp: { max: 78 }
  mp: { max: 4 }
  iv: 9
master: monsters/the-hollow-duchess
items:
  - slug: pinch
    name: Pinch
    type: weapon
    icon: crab-claw shadow
    description: It lifts her by one elbow, like something found in the salad.
    system:
      attack: 4
      reach: melee
  - slug: note-the-smudge
    name: Note the Smudge
    type: spell
    icon: magnifying-glass shadow
    description: It finds a fingerprint on her ward, and taps it until it cracks.
    system:
      school: attack
      timing: full
      reach: melee
      cost: 3
      target: enemy
      effects:
        tap: { kind: damage, dice: 2, value: 5 }
        smudge: { kind: inflict, status: marked }
