name: Hook from the Wings
type: monster
icon: shepherds-crook shadow red
description: >-
  It has ended ten thousand acts, several of them just as they were getting good. It has firm views on who belongs at
  the front of the stage.
system:
  level: 6
  role: striker
  temperament: bully
  tactics: >-
    Haul the frailest heroine into the limelight, or her protector out of it, and only then start swinging.
  stats: { body: 5, agility: 7, intelligence: 4, magic: 3 }
  hp: { max: 100 }
  mp: { max: 8 }
  iv: 14
master: monsters/the-eternal-understudy
items:
  - slug: rap-on-the-shins
    name: Rap on the Shins
    type: weapon
    icon: bo shadow
    description: A note from the management.
    system:
      attack: 5
      reach: melee
  - slug: scene-change
    name: Scene Change
    type: spell
    icon: theater-curtains shadow
    description: The lights dip, and one of the cast is in the other row.
    system:
      school: support
      timing: start
      cost: 2
      target: ally
      effects:
        shift: { kind: move }
  - slug: yank
    name: Yank
    type: spell
    icon: hook shadow
    description: She changes row, heels first.
    system:
      school: support
      timing: half
      cost: 3
      target: enemy
      effects:
        yank: { kind: move }
  - slug: take-a-bow
    name: Take a Bow
    type: spell
    icon: theater shadow
    description: It sweeps a whole row off its marks, and the entire company ends up at the front.
    system:
      school: attack
      timing: full
      cost: 6
      target: row
      effects:
        sweep: { kind: damage, dice: 2 }
        herd: { kind: move }
