MH:
  Forecast:
    Earlier: Put another battle before this one
    EarlierHint: Forecasts an episode, in which the party goes from one battle to the next without resting. Catgirl Avengers ends the scene after each.
    Episode: All {length} battles, one after another.
    Later: Battle {number}
    catgirl:
      defeat: Knocked out
      worse: Dies
      leftOut: White Magic, Black Magic and anyone who has left the battle. A battle that has begun goes on from the present turn.
    Acts: Crisis Acts
    Add: Add someone, or drop an actor here
    Aimed: "{name}: {move} → {target}"
    Another: Show another
    Basis: { one: From 1 battle., other: "From {count} battles." }
    Battles: Battles
    Choose: Choose…
    Column: "Ends in round {round}: {chance} ({low} to {high})"
    Defends: "{name} meets the blow with {move}"
    Ending: { "true": The party won., "false": The party lost., "null": Neither side won. }
    Enemies: Each enemy’s chance of falling
    Fewer: One {name} fewer
    Grade: { easy: Easy, fair: Fair, desperate: Desperate }
    GradeHint: Looks for enemies whom the party beats {low} to {high}% of the time. Press again for others.
    LeftOut: Left out
    Margin: ± {margin}
    More: One more {name}
    Nothing: Add a party and some enemies, or ask for a suggestion. The forecast then plays the battle out many times.
    Open: Forecast
    Progress: Playing battles…
    Range: Between {low} and {high}, with 95% confidence
    Rounds: Rounds
    Run: Forecast
    Sample: One sample battle
    Seed: Seed
    SeedHint: The same seed gives the same battles.
    Side:
      party: { title: Party, empty: Drop characters here. }
      enemy: { title: Enemies, empty: Drop enemies here from the sidebar or a compendium. }
    Stage: Set this battle up
    Stale: Someone in this forecast has changed since it was made. Press Forecast for a new one.
    Step:
      probe: makes a check
      finisher: calls for the finisher
      give: gives to the finisher
      unleash: lets the finisher strike
      callBack: calls a friend back
      save: rolls her save
      charaloss: charaloss roll
      cover: covers
      defend: defends
      move: moves
      shake: shakes it off
      take: takes the hit
      use: Drive attack
    Suggest: Suggest an encounter
    TakeCombat: This battle
    TakeParty: The party
    Title: Battle forecast
    Unaimed: "{name}: {move}"
    Undecided: "{chance} were undecided after {rounds} rounds, and count as not won."
    Unused: "Not used in the first {count} battles:"
    Win: Chance to win
    crisis:
      defeat: Falls to 0 HP
      worse: Fails charaloss
      leftOut: Traps, fleeing, Wait, being surrounded or split, turning dark, and anyone who has left the battle. Everyone has the HP, armour, CP and statuses that she has now, and a battle that has begun goes on from the present turn.
    garden:
      defeat: Incapacitated
      worse: Detransformed
      leftOut: Held actions, backing away, and anyone who has left the battle. Everyone has the HP that she has now. A battle that has begun goes on from the present turn, and any other starts at medium range with the knights transformed.
    "No":
      long: An episode has at most {max} battles.
      order: List the party before the enemies to forecast an episode.
      combat: There is no battle of this game in the tracker.
      crowd: A forecast takes at most {max} characters.
      enemy: Add an enemy first.
      failed: "The forecast stopped: {cause}"
      game: "{game} has no forecast."
      party: Add someone to the party first.
      unseen: A forecast can take only the party, and characters whose sheets you may read.
  Refusal:
    Range:
      battles: The number of battles must be a whole number from {min} to {max}, not “{value}”.
      seed: The seed must be a whole number from {min} to {max}, not “{value}”.
