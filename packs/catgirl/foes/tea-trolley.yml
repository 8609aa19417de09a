name: Tea Trolley
type: avenger
icon: coffee-pot comic chestnut
description: "Believes that there is nothing a nice cup of tea cannot mend. Infuriatingly, it is right."
system:
  level: 2
  role: support
  temperament: coward
  tactics: "Once a friend is down to half HP it pours tea for its whole side, with no roll to fail. Until then it runs over toes. It cannot mend destroyed fodder."
  kind: cannonFodder
  bod: 5
  hp: { max: 8 }
items:
  - slug: nice-cup-of-tea
    name: Nice Cup of Tea
    type: gadget
    icon: coffee-cup pop
    description: "Two sugars, and you will feel much better."
    system: { use: heal, formula: 1D+1, area: true }
  - slug: wonky-wheel
    name: Wonky Wheel
    type: talent
    icon: cartwheel zap
    description: "Three wheels go to the staff room. The fourth goes for your foot."
    system: { use: attack, source: gagWeapon, rating: 5, formula: 1D }
