name: Hex Bolt
type: talent
icon: fire-ray sky
description: "Page one of the spellbook, and the only page that is not singed."
system:
  use: attack
  source: magic
  formula: 2D+1
  save: true
