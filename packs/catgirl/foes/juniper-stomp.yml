name: Juniper Stomp
type: avenger
icon: rabbit comic rose
description: Clover’s loyal deputy and the county high-jump champion. She does not always come down where she is wanted.
system:
  level: 4
  role: boss
  temperament: duellist
  tactics: "She challenges whoever is least hurt, because that is only fair, and seldom misses. She takes 1 off every hit and says “Good one!”"
  kind: bunnygirl
  bod: 9
  hp: { max: 26 }
  characteristics: { wits: { name: Wits, rating: 3 }, nerve: { name: Nerve, rating: 8 } }
items:
  - { from: talents/kung-fu-fightin, system: { rating: 7 } }
  - { from: talents/pounce, system: { rating: 7 } }
  - { from: talents/nigh-invulnerable, system: { rating: 1 } }
