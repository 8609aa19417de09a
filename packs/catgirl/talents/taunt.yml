name: Taunt
type: talent
icon: chat-bubble pop
description: A remark so accurate that the target has to sit down.
system:
  difficulty: easy
  use: attack
  source: taunt
  formula: 1D+2
  save: true
