MH:
  Setting:
    newNumbers:
      name: Numbers from the compendia
      label: Compare
      hint: See how this world’s characters and foes differ from the compendia, and take the present numbers for all of them together.
  NewNumbers:
    Added: New
    Current: This world’s characters and foes have the compendia’s numbers.
    Field:
      {
        level: "Level {value}",
        hp: "HP {value}",
        mp: "MP {value}",
        iv: "IV {value}",
        drive: "Drive {value}",
        heart: "Heart {value}",
        bod: "Bod {value}",
        role: "Role: {value}",
        temperament: "Temperament: {value}",
      }
    Go: Take the new numbers
    InBattle: End the battle first. Its foes would keep their old numbers.
    Intro: The compendia’s numbers differ from this world’s. Nothing changes until you say so. The two sides’ numbers are made for each other, so take them together, and leave out only what you have changed yourself. You can come back to this from the system’s settings.
    Title: New numbers
  Refusal:
    Range:
      level: The level must be a whole number from {min} to {max}, not “{value}”.
  Foe:
    About: Level {level} · {role} · {hp} HP
    Add: Add {name} to the battle
    Another: Another
    Any: Any
    Joins: Joins the battle, and acts from the next round
    Level: Level
    Make: Make it
    MakeAndAdd: Make it and add it
    NoMaker: "{game} has no recipe for foes."
    NoRole: "“{typed}” is not a role. The roles are {roles}."
    Open: Find or make a foe
    Role: { striker: Striker, sniper: Sniper, guardian: Guardian, support: Support, boss: Boss }
    RoleHint:
      striker: It hits hard from close by. Put it at the front.
      sniper: It shoots from a distance, and is frail. Give it somebody to hide behind.
      guardian: It is slow and sturdy, and protects the others.
      support: It mends or strengthens the others, and does little alone.
      boss: It is a match for a whole party, and has more than one trick.
    RoleLabel: Role
    Search: Name or move
    Temperament: { wild: Wild, bully: Bully, duellist: Duellist, coward: Coward, guardian: Guardian }
    TemperamentHint:
      wild: Picks its target by chance.
      bully: Goes for whoever is most hurt.
      duellist: Goes for whoever is least hurt.
      coward: Goes for whoever cannot hit back.
      guardian: Protects its side, and goes for whoever threatens it.
    TemperamentLabel: Temperament
    Tactics: How to play it
    Title: Foes
    Workshop: Workshop
  Fit:
    Added: { one: one more foe, other: "{count} more foes" }
    Difficulty: Difficulty
    Fits: "Fitted: {changes}. The party wins {chance} of the time."
    Go: Fit to the party
    Hint: Changes how many foes this battle has, and their HP. The world’s and the compendium’s foes stay as they are.
    Hp: "{name} from {from} to {to} HP"
    Nearest: "As near as it can get: {changes}. The party wins {chance} of the time."
    NoCopies: These foes are the world’s own characters, so fitting would change them for good. Add copies of them under Set up.
    NoDifficulty: "“{typed}” is not a difficulty. The difficulties are {grades}."
    Nothing: nothing had to change
    Removed: { one: one foe fewer, other: "{count} foes fewer" }
    Undo: Undo the fit
  Crisis:
    Special:
      { none: None, phase: Phase, windUp: Wind-up, summons: Summons, secondTurn: Second turn, weakPoint: Weak point }
    SpecialField:
      title: Boss move
      kind: Kind
      share: At this % of its HP
      picture: Its new picture
      stop: Stopped by
      damage: Damage
      status: Status
      stat: Check
      needed: Target number
      who: Who comes
      count: How many
      iv: At IV
      stage: It has this move
    SpecialText:
      phase: Phase at {share}% HP
      windUp: Wind-up. {stop}
      summons: Summons {count} × {who}
      secondTurn: Second turn at IV {iv}
      weakPoint: "Weak point: {check}"
    Stage: { always: At any time, before: Before its phase, after: After its phase }
    Stop: { damage: Damage, status: A status, check: A check, minion: An ally’s defeat }
    StopText:
      any: any bad status
      check: "A full action and a check stop it: {check}."
      damage: "{damage} damage stops it."
      minion: Defeating one of its allies stops it.
      status: "A status stops it: {status}."
    Made:
      mood: Sulking | Overdue | Forgotten | Jealous | Homesick | Sleepless | Uninvited | Second-Best | Fretful | Unthanked | Leftover | Tongue-Tied
      thing: Alarm Clock | Vending Machine | School Bell | Bicycle | Piano | Scarecrow | Lunchbox | Streetlamp | Kite | Telephone | Merry-Go-Round | Wardrobe
      melee: Clumsy Swipe | Heavy Sigh | Cold Shoulder | Sudden Lurch | Rattling Charge
      ranged: Flung Oddments | Sharp Word | Sour Note | Withering Look | Shower of Sparks
      hex: Nagging Doubt | Bad Omen | Sinking Feeling | Crossed Wires
      sweep: Tantrum | Wave of Gloom | Everything at Once | Slammed Doors
      ward: In the Way | Thick Skin | Not Listening
      mend: There, There | Sticky Tape | Second Wind
      cheer: Egging On | Misery Loves Company | Drum Roll
      windUp: The Last Straw | Gathering Storm | Deep Breath
      phase: True Colours | No More Pretending | Cracks Showing
      weakPoint: Loose Thread | Old Name Tag | What It Really Wanted
      secondTurn: And Another Thing | Restless | Not Finished Yet
  Garden:
    Made:
      cold: Rime | Sleet | Hoarfrost | Black-Ice | Midwinter | Glacier | Flurry | Hailstone
      creature: Hare | Owl | Lancer | Drummer | Stag | Skater | Lamplighter | Fox
      noble: Countess | Baron | Chamberlain | Viscountess | Marshal
      step: Skating Step | Gone in a Flurry
      driveAttack: Icicle Claws | Frozen Fists
      beam: Frost Ray | North Wind | Splinter of Ice
      charge: Gathering Cold | Long Night
      shield: Wall of Ice | Snowdrift
      shareShield: Close Ranks | Shelter of Snow
      reflect: Mirror Ice | Glazed Over
      heal: Fresh Snow | Freeze Over
      bind: Frozen Feet | Numbing Song
      barrage: Hailstorm | Blizzard
      phase: Heart of Ice | Dead of Winter
  Catgirl:
    Made:
      first: Bonbon | Duchess | Parsnip | Thistle | Trixie | Juniper
      last: von Burrow | Hopsworth | Longears | Warrenby | Thumpington
      make: Bargain | Clockwork | Inflatable | Off-Brand | Trainee | Second-Hand
      extra: Ninja | Robot | Pirate | Mascot | Hall Monitor | Henchman
      blow: Rubber Chicken | Rolled-Up Newspaper | Frying Pan
      wallop: Grand Piano | Ten-Ton Weight | Runaway Trolley
      shot: Pie Launcher | Pea Shooter | Boxing-Glove Gun
      splash: Custard Bomb | Confetti Cannon | Marbles Everywhere
      armour: Saucepan Helmet | Bubble Wrap | Cardboard Plating
      mend: Enormous Plaster | Bicycle Pump | Emergency Biscuits
