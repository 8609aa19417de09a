name: Lurking Cucumber
type: avenger
icon: pickle comic green
description: "It was not there a moment ago. It does nothing at all, directly behind you."
system:
  level: 1
  role: striker
  temperament: guardian
  tactics: "It appears behind whoever has yet to act. The fright seldom works but is enormous, and a save halves it. Almost any hit slices it."
  kind: cannonFodder
  bod: 2
  hp: { max: 2 }
items:
  - slug: be-there-suddenly
    name: Be There Suddenly
    type: talent
    icon: surprised sky
    description: "The record is four metres, straight up."
    system: { use: attack, source: taunt, rating: 5, formula: 2D+2, difficulty: hard, save: true }
