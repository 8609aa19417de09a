name: Red-Ink Wasp
type: monster
icon: wasp-sting shadow red
description: >-
  It hatches from the one wrong answer on a page of right ones. It can spot a mistake from the far side of a playing
  field, and swats as easily as any other wasp.
system:
  row: back
  level: 4
  role: sniper
  temperament: bully
  tactics: >-
    Hide it in the back row, circle one heroine, and spend the next round underlining her.
  stats: { body: 1, agility: 6, intelligence: 5, magic: 3 }
  hp: { max: 64 }
  mp: { max: 6 }
  iv: 12
master: monsters/the-grand-invigilator
items:
  - slug: flick-of-the-nib
    name: Flick of the Nib
    type: weapon
    icon: fountain-pen shadow
    description: A small, neat cross, from a very long way off.
    system:
      attack: 3
      reach: ranged
  - slug: circle-the-error
    name: Circle the Error
    type: spell
    icon: convergence-target shadow
    description: Now everybody can see where her ward is thinnest.
    system:
      school: support
      timing: half
      cost: 2
      target: enemy
      effects:
        circle: { kind: inflict, status: marked }
  - slug: double-underline
    name: Double Underline
    type: spell
    icon: quill-ink shadow
    description: It presses hard enough to go through the page.
    system:
      school: attack
      timing: full
      cost: 5
      target: enemy
      effects:
        score: { kind: damage, dice: 1, stat: agility }
