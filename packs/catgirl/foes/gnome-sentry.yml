name: Gnome Sentry
type: avenger
icon: bad-gnome comic green
description: "Has guarded the same lettuce for thirty years, and has been hoping that somebody would try something."
system:
  level: 2
  role: guardian
  temperament: guardian
  tactics: "It casts its line at whoever has yet to act this round. Its concrete hat takes 1 off every hit, so it often lasts long enough to be mended."
  kind: cannonFodder
  bod: 5
  hp: { max: 6 }
items:
  - slug: fishing-rod
    name: Fishing Rod
    type: talent
    icon: fishing-pole zap
    description: "Its first bite since it left the garden centre."
    system: { use: attack, source: gagWeapon, rating: 5, formula: 1D+1 }
  - slug: concrete-hat
    name: Concrete Hat
    type: gadget
    icon: pointy-hat slime
    description: "The rest of it is also concrete."
    system: { use: armour, rating: 1 }
