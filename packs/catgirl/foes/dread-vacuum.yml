name: The Dread Vacuum
type: avenger
icon: vacuum-cleaner comic silver
description: "It sleeps under the stairs. Every catgirl has always known that one day it would come for her."
system:
  level: 4
  role: striker
  temperament: bully
  tactics: "It roars at the whole party, who may save for half. Once somebody is hurt, it prefers to chase her with the Long Attachment."
  kind: cannonFodder
  bod: 7
  hp: { max: 22 }
items:
  - slug: the-noise
    name: The Noise
    type: talent
    icon: sonic-boom sky
    description: "It is even worse on carpet."
    system: { use: attack, source: taunt, rating: 7, formula: 1D, save: true, area: true }
  - slug: the-long-attachment
    name: The Long Attachment
    type: talent
    icon: tornado zap
    description: "It reaches the top of the wardrobe. There is nowhere left."
    system: { use: attack, source: gagWeapon, rating: 7, formula: 1D+3 }
