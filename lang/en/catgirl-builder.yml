MH:
  Catgirl:
    Builder:
      Title: Make an avenger
      Full: She has no room for another. Put one back first.
      Left: "Points left: {count}"
      Less: Lower {label}
      More: Raise {label}
      Range: Each is from {least} to {most}.
      Spent: All her points are spent. Lower another first.
      Unnamed: A new avenger
      Untrained: She lacks its talent, and would roll half her BOD.
      About:
        bod: Strength and bounce. Her HP is her BOD plus 3.
        wits: Noticing, scheming and having an excuse ready.
        nerve: Staring back, and going first through the door.
      Ideas:
        name: Biscuit Tanaka | Clementine Pounce | Domino Sato | Fennel Whiskett | Ginger Hayashi | Humbug Fairweather | Kipper Ueda | Mittens Montague | Nutmeg Inoue | Pickle Pemberton | Saffron Kato | Tabitha Scratch | Toffee Nakano | Waffles Merriweather
        about: Has never been late, because she has never been expected. | Sits in every box, including the ballot box. | Banned from the chemistry lab, and from the crater where it was. | Can hear a tin being opened in another postcode. | Pushes things off desks in the name of science. | Asleep for nineteen hours a day, and top of the class. | Has a plan. It is the same plan as last time. | Got stuck up a tree in her first term, and runs a shop there.
      Note:
        attack: She has no attack but her bare paws.
        name: Give her a name.
        points: Spend exactly 19 points.
        talents: Choose three talents.
        untrained: She lacks the talent for {name}.
      Step:
        name:
          title: Name
          intro: "House: every number in this builder is ours, since we have only the game’s chapter on violence. If your table has the whole game, use its numbers on her sheet afterwards."
        points:
          title: Characteristics
          intro: "House: share 19 points among BOD, Wits and Nerve."
        talents:
          title: Talents
          intro: "House: choose three, her best first. They are rated 8, 7 and 6. Armour keeps its own rating."
        gadgets:
          title: Gadgets
          intro: "House: choose up to two. Most are rolled with a talent."
      Word: { name: Name, about: What everyone knows about her }
