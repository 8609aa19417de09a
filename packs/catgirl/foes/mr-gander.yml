name: Mr Gander
type: avenger
icon: goose comic silver
description: "Inspector of Schools. He has a bowler hat, a briefcase and a long white neck, and it would be rude to say anything."
system:
  level: 6
  role: boss
  temperament: bully
  tactics: "He honks at the whole party while there is a crowd, and a save halves it. After that he gives a Black Mark to whoever is most hurt."
  kind: bystander
  bod: 8
  hp: { max: 34 }
  characteristics: { wits: { name: Wits, rating: 8 }, nerve: { name: Nerve, rating: 8 } }
items:
  - slug: honk
    name: Honk
    type: talent
    icon: sonic-shout sky
    description: "It was never a cough."
    system: { use: attack, source: taunt, rating: 8, formula: 1D+2, save: true, area: true }
  - slug: black-mark
    name: Black Mark
    type: talent
    icon: quill-ink zap
    description: "It goes on her permanent record, and on her nose."
    system: { use: attack, source: taunt, rating: 8, formula: 2D }
