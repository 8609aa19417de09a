name: Dropped Baton
type: monster
icon: baton shadow gold
description: >-
  It hit the track in front of the whole school, and has heard the groan ever since. It will be passed on now, whether
  anybody wants it or not.
system:
  level: 2
  role: striker
  temperament: wild
  tactics: >-
    It acts early. Pass It On to a team-mate who has yet to act, then attack. Two batons can pass to each other, but
    the last one has nobody.
  stats: { body: 3, agility: 5, intelligence: 2, magic: 1 }
  hp: { max: 72 }
  mp: { max: 3 }
  iv: 10
master: monsters/the-captain-of-everything
items:
  - slug: rap-on-the-knuckles
    name: Rap on the Knuckles
    type: weapon
    icon: telescopic-baton shadow
    description: Hollow aluminium, with a surprising ring to it.
    system:
      attack: 3
      reach: melee
  - slug: pass-it-on
    name: Pass It On
    type: spell
    icon: sprint shadow
    description: Whoever is holding it runs as though everybody were watching.
    system:
      school: support
      timing: half
      cost: 2
      target: ally
      effects:
        handover: { kind: bonus, bonus: weaponDamage, value: 2, lasts: round }
