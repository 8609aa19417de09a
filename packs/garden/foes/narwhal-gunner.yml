name: Narwhal Gunner
type: winterFoe
icon: sperm-whale frost teal
description: >-
  It comes up through the ice with its horn already pointing at you. The horn glows from root to tip, like a fuse
  burning the wrong way.
system:
  level: 2
  role: sniper
  temperament: duellist
  tactics: >-
    Charge for one turn, say so loudly, and fire ten dice at the least hurt knight. It barely defends itself, so the
    knights can sink it before the shot.
  rank: soldier
  drive: 1
  heart: 3
  hp: { max: 5 }
items:
  - from: powers/heart-beam
    name: Bow Chaser
    icon: harpoon-chain frost
    description: A rod of blue cold, as straight as a ruler.
    system: { bonus: 2 }
  - from: powers/buster-beam
    name: Run Out the Horn
    icon: cannon frost
    description: The humming makes your teeth ache.
