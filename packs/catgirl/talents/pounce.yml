name: Pounce
type: talent
icon: paw pop
description: "A wiggle, a leap, and somebody is a cushion."
system:
  difficulty: easy
  use: attack
  source: pounce
  formula: 1D+1
