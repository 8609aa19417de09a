name: Borrowed Medal
type: monster
icon: ribbon-medal shadow gold
description: >-
  For Outstanding Courage, it says, and the name underneath changes to suit whoever is nearest the camera. It is much
  heavier than it looks.
system:
  level: 4
  role: striker
  temperament: duellist
  tactics: >-
    Take the Credit weakens one heroine’s blows for the battle and strengthens the medal’s own. Move on to a fresh
    heroine each round.
  stats: { body: 4, agility: 5, intelligence: 3, magic: 4 }
  hp: { max: 92 }
  mp: { max: 5 }
  iv: 9
master: monsters/the-toll-keeper
items:
  - slug: pinned-on
    name: Pinned On
    type: weapon
    icon: safety-pin shadow
    description: With a warm handshake, and rather too far in.
    system:
      attack: 4
      reach: melee
  - slug: take-the-credit
    name: Take the Credit
    type: spell
    icon: robber-hand shadow
    description: That was a fine blow of hers, and it is proud to have struck it.
    system:
      school: support
      timing: half
      cost: 3
      target: enemy
      effects:
        blade: { kind: bonus, bonus: weaponDamage, value: -2, lasts: battle }
        spell: { kind: bonus, bonus: spellDamage, value: -2, lasts: battle }
        glory: { kind: bonus, on: self, bonus: weaponDamage, value: 2, lasts: battle }
