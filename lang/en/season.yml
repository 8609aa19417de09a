MH:
  Pack: { seasons: Season Plans }
  Crisis: { Pack: { plots: Episode Tables } }
  Garden: { Pack: { plots: Episode Tables } }
  Catgirl: { Pack: { plots: Episode Tables } }
  Link:
    Label: { season: The season, clock: "Doomsday clock: {argument}" }
  Season:
    EndEpisode: End the episode
    EndQuestion: End “{name}”? This ends the session, and adds a recap. It heals nobody, so rest the party in the Party window.
    EndWithAward: End “{name}”? This ends the session, adds a recap, and gives each of the party {amount} experience besides her CP. It heals nobody, so rest the party in the Party window.
    EndSession: End the session
    EndSessionHint: Adds a recap to the table’s journal, which you can edit.
    Import: Import and read
    Next: Next
    NoRecaps: There are no recaps yet. Ending a session or an episode adds one.
    Over: All {count} episodes have been played.
    Plan: Season plan
    Played: "Played: {name}"
    Progress: "{played} of {count} episodes played."
    Read: Read
    Recaps: Recaps
    Renew: Get the longer version
    Title: Season
    Recap:
      Acts: "The Crisis Acts of {name}: {acts}."
      Added: A recap has been added to the journal “{name}”. You can edit it there.
      Beaten: "Defeated: {names}."
      Called: "{name} called {target} back from the dark."
      Cast: "With {names}."
      Covered: "{name} covered {target}."
      Dark: "{name} fell into darkness."
      Despaired: "{name} failed her charaloss roll."
      Fell: "{name} fell."
      FellTo: "{name} fell to {by}."
      Finisher: "{name} led the finisher."
      Journal: "{game}: the story so far"
      Quoted: “{name}”
      Resisted: "{name} resisted the dark."
      Seal: "The Shadow left its seal of {track} on {name}."
      Session: Session {number}
      Shielded: "{name} shielded {target}."
      Times: "{line} (×{count})"
      Titled: "{session}: {title}"
  Plot:
    Ask: Ask each player what her character does. Let them find the victim, whose trail leads to the place.
    Boss: Set up the last battle
    Check: Ask for the check
    Fitted: "The two battles are fitted to {names}, with no rest between. The bot wins both {chance} of the time."
    Forecast: Forecast the whole episode
    Intro: Reroll until you like it. A locked part keeps its idea, and its names follow the others.
    Lock: "Lock: {label}"
    Locked: This part is locked.
    Make: Make the journal and its foes
    Making: Fitting the battles…
    Minions: Set up the first battle
    Note:
      clue: "A clue: {text}."
      reward: "The reward: {text}."
      secret: "The victim’s secret: {text}."
      thaw: "What thaws it: {text}."
      truth: "What the victim needs to hear: “{text}”"
      wish: "The wish: {text}."
    NoParty: An episode is made for a party. Make or import a character first.
    NoTable: The episode tables have nothing for the part “{part}”.
    NoWord: A row of the “{part}” table uses the word “{word}”, which no earlier part gives.
    Page: { before: Before you begin, opening: 1. The opening, place: 2. The trail, monster: 3. The monster }
    Part:
      {
        title: Title,
        hook: Hook,
        victim: Victim,
        place: Place,
        monster: Monster of the week,
        stake: Close to home,
        twist: Twist,
        ending: Afterwards,
      }
    Reroll: "Reroll: {label}"
    RerollAll: Reroll what is not locked
    Reveal: After the battle, let them find out the twist, which is on the first page.
    Season: Open the season page
    Title: Make an episode
    TitleCard: Show the title card
  Browser:
    Cost: Cost
    Count: "{shown} of {count}"
    Drag: Drag an entry to a sheet or a board, or click its name to read it.
    Kind: Kind
    Kinds: { foe: Foes, hero: Ready characters }
    More: Show more
    Open: Browse
    Title: Compendium browser
    World: World
