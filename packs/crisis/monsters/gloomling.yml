name: Gloomling
type: monster
icon: floating-ghost shadow violet
description: >-
  A bad mood that nobody came back for. Gloomlings gather under desks and at bus stops, and are brave only in
  crowds.
system:
  level: 1
  role: striker
  temperament: wild
  tactics: >-
    Field a crowd in the front row. Each mutters at a heroine who is not yet Distracted, then swipes at whoever is
    nearest.
  stats: { body: 2, agility: 3, intelligence: 1, magic: 1 }
  hp: { max: 68 }
  mp: { max: 2 }
  iv: 4
master: monsters/the-hollow-duchess
items:
  - slug: cold-swipe
    name: Cold Swipe
    type: weapon
    icon: claw-slashes shadow
    description: It feels like being left out.
    system:
      attack: 3
      reach: melee
  - slug: mutter
    name: Mutter
    type: spell
    icon: psychic-waves shadow
    description: It says something just too quietly to catch.
    system:
      timing: half
      cost: 2
      target: enemy
      effects:
        nag: { kind: inflict, status: distracted }
