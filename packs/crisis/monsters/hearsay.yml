name: Hearsay
type: monster
icon: chat-bubble shadow silver
description: >-
  A speech bubble on two thin legs, with nobody at the pointed end. It was quite a small remark when it set out.
system:
  level: 5
  role: striker
  temperament: wild
  tactics: >-
    It swells on its first turn and hits harder from then on. It bursts easily, so bring several and send them at
    different heroines.
  stats: { body: 3, agility: 6, intelligence: 2, magic: 3 }
  hp: { max: 34 }
  mp: { max: 3 }
  iv: 10
master: monsters/the-voice-of-everybody
items:
  - slug: pointed-remark
    name: Pointed Remark
    type: weapon
    icon: thrown-daggers shadow
    description: It is only repeating what it was told.
    system:
      attack: 4
      reach: melee
  - slug: grow-in-the-telling
    name: Grow in the Telling
    type: spell
    icon: expand shadow
    description: It was one window. Now it is the whole street.
    system:
      school: support
      timing: half
      cost: 3
      target: self
      effects:
        swell: { kind: bonus, bonus: weaponDamage, value: 2, lasts: battle }
