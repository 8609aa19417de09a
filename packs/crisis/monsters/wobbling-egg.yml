name: Wobbling Egg
type: monster
icon: big-egg shadow silver
description: >-
  It has been about to fall off its spoon since the infants’ race. A hairline crack runs down one side, and its
  team-mates cannot take their eyes off it.
system:
  level: 2
  role: support
  temperament: wild
  tactics: >-
    At half HP it cracks, and its whole side hits harder for the rest of the battle. Stand it in front, where blows at
    a row will catch it. Wise heroines leave it until last.
  stats: { body: 3, agility: 3, intelligence: 1, magic: 4 }
  hp: { max: 62 }
  mp: { max: 2 }
  iv: 4
master: monsters/the-captain-of-everything
items:
  - slug: serving-spoon
    name: Serving Spoon
    type: weapon
    icon: spoon shadow
    description: No thumbs allowed.
    system:
      attack: 2
      reach: melee
  - slug: now-look-what-you-did
    name: Now Look What You Did
    type: spell
    icon: raw-egg shadow
    description: It goes everywhere, and the whole team turns round to see whose fault that was.
    system:
      target: friends
      special: { kind: phase, share: 50 }
      effects:
        blame: { kind: bonus, bonus: weaponDamage, value: 2, lasts: battle }
        spite: { kind: bonus, bonus: spellDamage, value: 2, lasts: battle }
