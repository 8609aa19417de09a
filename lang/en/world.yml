MH:
  Pack: { rules: Rules }
  Crisis: { Pack: { adventure: Episodes } }
  Garden: { Pack: { adventure: Episodes } }
  Catgirl: { Pack: { adventure: Episodes } }
  Setting:
    welcome:
      {
        name: Getting started,
        label: Welcome,
        hint: "Choose games, import a starter adventure, and hand out its characters.",
      }
    selfCheck:
      {
        name: Self-check,
        label: Run the self-check,
        hint: "Tests the system in this copy of Foundry with scratch documents, and gives a report for a bug report.",
      }
  Welcome:
    Alone: Add your players under User Management, then open this window again from the settings to hand out characters.
    Cast: Who plays whom?
    Import: Import the adventure
    ImportAgain: Import what is missing
    Intro: Choose the games for this world. Each has a one-evening adventure with ready characters, which teaches the rules as you play.
    NoGame: Choose at least one game.
    "Off": Hidden in this world
    "On": In this world
    Pitch:
      crisis: Heroines take blows to earn the power for a comeback, and risk falling into darkness.
      garden: The Summer Knights hold their city against the Snow Queen while the Doomsday clock runs.
      catgirl: Catgirls against bunnygirls, with mallets, pies and a great deal of damage to the school.
    Read: Read the adventure
    Rules: The GM’s guide
    Title: Welcome to Magical Heroines
  Link:
    BadDamage: “{typed}” is not damage. Write it as 2d6+3, 2d6 or 4.
    EndEarlier: The party is still in another battle. End that one, and set this one up?
    Fixed: Fixed
    Go: Go ahead
    Harm: Mishap
    Label:
      battle: Set up the battle
      check: "Check: {argument}"
      damage: "{argument} damage"
      forecast: Forecast
      pool: "Pool: {argument}"
      title: "Title card: {argument}"
      status: "{argument}"
    MacroGone: The character or item of that macro is no longer in the world.
    NoActor: There is no enemy called “{name}” in the world or the compendium.
    NoBackdrop: "“{name}” is not a backdrop. They are: {backdrops}."
    Nobody: You have no character for whom that link is meant.
    NoGame: "“{name}” is not a game. Begin the link with one of: {games}."
    NoStat: This link asks for “{stat}”, and no character has a stat of that name. Its author should check the spelling.
    NoStatus: “{name}” is not a status that can be given.
    StillOut: "Still out of action, and unable to fight in this battle: {names}."
    TakesDifficulty: A check of {stat} takes a difficulty, such as “hard”, and not a number.
    TakesNumber: A check of {stat} takes a number to reach, and not a difficulty.
    TooFew: This battle is meant for {size} characters, and the world has {count}.
    Who: For whom
  Refresh:
    Chosen: Chosen
    Current: The items of {name} match their entries.
    Description: Description changes
    Go: Refresh these
    Intro: These items of {name} differ from their entries in the world or the compendium. Names, pictures, talent ratings and what is equipped stay as they are.
    Kept: Left as it is
    Nothing: Choose at least one item.
    Other: Details change
    Title: Refresh items from the compendium
    Unsourced: "With no entry in the world or a compendium, and so left alone: {names}."
  Adventure:
    All: Choose all
    Added: "Added to the world: {names}."
    Chosen: Replace
    Done: "Replaced: {names}."
    Intro: These are in your world already, so they have been left as they are. Choose any that you want replaced with the adventure’s own.
    Keep: Keep mine
    Kept: Kept
    NothingAdded: Nothing was missing.
    Question: Replace {names} with the adventure’s own? Every change made to them is lost, levels and items too. Their owners stay.
    Replace: Replace the chosen
    Title: "Imported: {name}"
    Was: "In the adventure: {name}"
  Corrected:
    least: The least that this can be is {value}, so “{typed}” has become that.
    most: The most that this can be is {value}, so “{typed}” has become that.
    whole: This must be a whole number, so “{typed}” has become {value}.
  Key: { xCard: Raise the X-card, endTurn: End my turn, awaited: Go to what awaits me }
  XCard:
    Close: Carry on
    Raise: Raise the X-card. Nobody is told who did.
    Text: Someone would like to leave this out. Skip it or change it. Nobody has to say who, or why.
    Title: X-card
  Data:
    Behind: The world’s data is not yet up to date for this release. A GM’s client does that when she joins.
    Failed: "The world’s data could not be brought up to date. It will go on from here at the next start. {cause}"
    Migrating: Bringing the world up to data version {version}. Do not close this window.
    Newer: This world was saved by a newer release of Magical Heroines. Until you update, the system only rolls dice in it. Do not edit its characters meanwhile.
    Reload: Part of Magical Heroines could not be loaded, which happens after it has been updated. Reload this page to go on.
    Refused: Foundry or a module refused the change to {name}.
  Refusal:
    Targets: The targets must be a list of actors.
    TooManyItems: "{name} can hold at most {max} items."
  SelfCheck:
    Busy: A self-check is already running.
    Failed: "{failed} of {count} checks failed. Please paste the report below into a bug report."
    Intro: This makes a few scratch actors, a scene, combats and cards, and removes them again. Players may glimpse them, and your view moves to the scene for a moment. Nothing of your own is changed. Have a player connected if you can.
    Passed: All {count} checks passed.
    Report: Report
    Run: Run
    Running: Running…
    Scratch: Self-check
    Skipped: "{count} more could not be tried. The report says why."
