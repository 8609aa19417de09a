name: The Hollow Duchess
type: monster
icon: evil-moon shadow lilac
description: >-
  She gave up hoping a century ago and found it so restful that she means to do the same for everyone. She is
  unfailingly polite.
system:
  level: 3
  role: boss
  temperament: bully
  tactics: >-
    Ring for the servants first, then leave a Calling Card on a new heroine each turn. Once the veil lifts, chill the
    room at the start of every round.
  stats: { body: 4, agility: 3, intelligence: 5, magic: 6 }
  hp: { max: 234 }
  mp: { max: 10 }
  iv: 3
  boss: true
items:
  - slug: eclipse-fan
    name: Eclipse Fan
    type: weapon
    icon: eclipse shadow
    description: She snaps it shut, and a piece of the daylight goes with it.
    system:
      attack: 5
      reach: melee
  - slug: long-evening
    name: Long Evening
    type: spell
    icon: night-sky shadow
    description: Dusk rolls across the ground like a tide.
    system:
      timing: full
      cost: 5
      target: row
      effects:
        dusk: { kind: damage, dice: 1, stat: magic }
  - slug: calling-card
    name: Calling Card
    type: spell
    icon: crosshair shadow
    description: A black-edged card appears in a crack of the ward.
    system:
      timing: half
      cost: 2
      target: enemy
      effects:
        mark: { kind: inflict, status: marked }
  - slug: the-room-goes-cold
    name: The Room Goes Cold
    type: spell
    icon: candle-skull shadow
    description: She has not moved. There is only less light than there was.
    system:
      stage: after
      timing: start
      cost: 3
      target: enemies
      effects:
        chill: { kind: damage, dice: 2, value: 3 }
  - slug: ring-for-the-servants
    name: Ring for the Servants
    type: spell
    icon: ringing-bell shadow
    description: A bell with no clapper. They come anyway.
    system:
      timing: half
      cost: 3
      special: { kind: summons, who: Gloomling, count: 2 }
  - slug: the-veil-lifts
    name: The Veil Lifts
    type: spell
    icon: duality-mask shadow
    description: There is nothing behind it but evening, and the evening starts to leak.
    system:
      target: self
      special: { kind: phase, share: 50 }
  - slug: the-last-word
    name: The Last Word
    type: spell
    icon: quill-ink shadow
    description: She has never in her life let anyone else have it.
    system:
      special: { kind: secondTurn, iv: 0 }
