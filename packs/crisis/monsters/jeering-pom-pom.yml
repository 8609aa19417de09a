name: Jeering Pom-Pom
type: monster
icon: spinning-ribbons shadow rose
description: >-
  It knows a chant for everybody, and can spell out exactly what is wrong with you. It has never had to run a race
  itself.
system:
  row: back
  level: 2
  role: support
  temperament: coward
  tactics: >-
    Keep it in the back row and chant at the start of every round. Its whole side hits harder until it falls, and two
    chants are no louder than one.
  stats: { body: 1, agility: 4, intelligence: 3, magic: 5 }
  hp: { max: 56 }
  mp: { max: 4 }
  iv: 8
master: monsters/the-captain-of-everything
items:
  - slug: catcall
    name: Catcall
    type: weapon
    icon: shouting shadow
    description: It carries right across the field.
    system:
      attack: 2
      reach: ranged
  - slug: give-us-an-l
    name: Give Us an L
    type: spell
    icon: megaphone shadow
    description: Give us an O. Everybody can see where this is going.
    system:
      school: support
      timing: start
      cost: 4
      target: friends
      effects:
        chant: { kind: bonus, bonus: weaponDamage, value: 2, lasts: round }
