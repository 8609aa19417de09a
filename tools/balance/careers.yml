# How the ready heroines grow in the balance table: the choices for levels 2 to 10, and what she carries from a level on.
akari-dawnblade:
  levels:
    - { stats: [body, agility], attribute: physical, spell: clear-skies }
    - { stats: [body], attribute: physical, spell: afterthought, ability: guts }
    - { stats: [body, agility], attribute: magical, spell: deep-roots }
    - { stats: [body], attribute: physical, spell: lightning-rod, ability: second-transformation }
    - { stats: [body, agility], attribute: magical, spell: swallow-dive }
    - { stats: [body], attribute: physical, spell: moon-parasol, ability: not-today }
    - { stats: [body, magic], attribute: magical, spell: escape-velocity }
    - { stats: [body], attribute: physical, spell: starthread, ability: saving-grace }
    - { stats: [body, agility], attribute: magical, spell: golden-seams }
  kits:
    3: [sunrise-sabre, solar-bulwark, friendship-knot]
    7: [funfair-mallet, solar-bulwark]
    9: [sunrise-sabre, constellation-regalia]
mizuki-moonwell:
  levels:
    - { stats: [magic, intelligence], attribute: magical, spell: break-trap }
    - { stats: [magic], attribute: magical, spell: moon-parasol, ability: guts }
    - { stats: [magic, body], attribute: magical, spell: afterthought }
    - { stats: [magic], attribute: magical, spell: clear-skies, ability: heart-on-her-sleeve }
    - { stats: [magic, intelligence], attribute: physical, spell: cathedral-of-glass }
    - { stats: [magic], attribute: magical, spell: summer-shower, ability: best-of-three }
    - { stats: [magic, body], attribute: physical, spell: name-of-the-morning }
    - { stats: [magic], attribute: physical, spell: grand-orrery, ability: stubborn-hope }
    - { stats: [magic, intelligence], attribute: magical, spell: first-frost }
  kits:
    9: [crescent-wand, rose-window-wards]
nobuko-hearthward:
  levels:
    - { stats: [body, magic], attribute: magical, spell: daybreak-strike }
    - { stats: [body], attribute: physical, spell: kindly-light, ability: stubborn-hope }
    - { stats: [body, magic], attribute: magical, spell: golden-seams }
    - { stats: [body], attribute: magical, spell: clear-skies, ability: guts }
    - { stats: [body, intelligence], attribute: physical, spell: prism-guard }
    - { stats: [body], attribute: magical, spell: meteor-waltz, ability: saving-grace }
    - { stats: [body, magic], attribute: physical, spell: escape-velocity }
    - { stats: [body], attribute: physical, spell: cathedral-of-glass, ability: wish }
    - { stats: [body, magic], attribute: physical, spell: summer-shower }
  kits:
    3: [harvest-buckler, solar-bulwark]
    6: [harvest-buckler, solar-bulwark, friendship-knot]
    10: [harvest-buckler, constellation-regalia]
suzume-quickpenny:
  levels:
    - { stats: [agility, magic], attribute: magical, spell: comet-lance }
    - { stats: [agility], attribute: physical, spell: afterthought, ability: guts }
    - { stats: [agility, body], attribute: magical, spell: swallow-dive }
    - { stats: [agility], attribute: magical, spell: whisked-away, ability: stubborn-hope }
    - { stats: [agility, magic], attribute: physical, spell: riptide }
    - { stats: [magic], attribute: magical, spell: red-ink, ability: best-of-three }
    - { stats: [agility, body], attribute: magical, spell: meteor-waltz }
    - { stats: [magic], attribute: magical, spell: first-frost, ability: light-up-the-sky }
    - { stats: [agility, magic], attribute: magical, spell: both-ends-of-the-candle }
  kits:
    3: [jokers-deck, aurora-wards]
    6: [jokers-deck, glacier-wards]
