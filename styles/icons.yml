# The pictures that code and styles name: a glyph from game-icons.net, then its palette. Without one it is a CSS mask.
# Worlds store these paths, so none may be removed.
core/effect: aura violet
core/defeated: broken-heart steel
crisis/heroine: fairy-wand gold
crisis/everyday: school-bag azure
crisis/monster: floating-ghost shadow
crisis/finisher: sun-radiations gold
crisis/call-back: shaking-hands rose
crisis/trap: wolf-trap shadow
crisis/specialty: star-formation gold
crisis/spell: magic-swirl violet
crisis/crisisAbility: shining-heart amber
crisis/crisisAct: cracked-glass rose
crisis/weapon: lunar-wand steel
crisis/armour: winged-shield azure
crisis/gear: gem-pendant jade
crisis/seal: wax-seal shadow
crisis/status-bound: thorny-vine jade
crisis/status-dazed: knocked-out-stars amber
crisis/status-slowed: snail azure
crisis/status-distracted: psychic-waves violet
crisis/status-drained: heart-minus rose
crisis/status-sapped: candle-light steel
crisis/status-marked: crosshair shadow
crisis/part-crown: tiara
crisis/part-mantle: cape
crisis/part-gauntlets: gauntlet
crisis/part-greaves: greaves
garden/human: sprout meadow
garden/knight: flower-emblem summer
garden/winterFoe: snowflake-2 frost
garden/power: shining-heart summer
garden/strike: punch-blast meadow
catgirl/avenger: cat pop
catgirl/talent: star-struck pop
catgirl/gadget: cog zap
catgirl/blow: punch zap
catgirl/scene: clapperboard zap
catgirl/scenery: broken-wall zap
catgirl/status-hindered: bandage-roll zap
catgirl/status-out: knockout pop
catgirl/status-dead: tombstone steel
