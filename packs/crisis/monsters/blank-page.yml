name: Blank Page
type: monster
icon: folded-paper shadow silver
description: >-
  It is two metres tall and perfectly white, and she knew all this yesterday. It hardly hurts anyone, but spells go
  into it and do not come out.
system:
  level: 5
  role: striker
  temperament: bully
  tactics: >-
    Set it on whoever has the dearest magic, and see what she does without it.
  stats: { body: 3, agility: 4, intelligence: 7, magic: 5 }
  hp: { max: 100 }
  mp: { max: 7 }
  iv: 11
master: monsters/the-grand-invigilator
items:
  - slug: paper-cut
    name: Paper Cut
    type: weapon
    icon: papers shadow
    description: Out of all proportion to its size.
    system:
      attack: 4
      reach: melee
  - slug: show-your-working
    name: Show Your Working
    type: spell
    icon: abacus shadow
    description: This round she must justify every spell, step by step.
    system:
      school: support
      timing: start
      cost: 4
      target: enemy
      effects:
        working: { kind: bonus, bonus: spellCost, value: 2, lasts: round }
  - slug: tip-of-the-tongue
    name: Tip of the Tongue
    type: spell
    icon: think shadow
    description: It begins with an S. Or there is an S in it.
    system:
      school: support
      timing: half
      cost: 3
      target: enemy
      effects:
        gone: { kind: inflict, status: sapped }
  - slug: turn-over-now
    name: Turn Over Now
    type: spell
    icon: sunbeams shadow
    description: The other side is blank too, and dazzlingly so.
    system:
      school: attack
      timing: full
      cost: 4
      target: row
      effects:
        glare: { kind: damage, dice: 2 }
        blank: { kind: inflict, status: distracted }
