TYPES:
  ChatMessage:
    roll: Roll
    item: Item
    step: Action
    call: Call for a check
    sessionEnd: End of the session
MH:
  Explained: "{title} {total}: {parts}"
  Setting:
    dialogFirst:
      name: Show the roll dialog first
      hint: A click opens the roll dialog, and Shift-click rolls at once. Without this it is the other way round.
  Sheet:
    Biography: Biography
    Browse: "Open the compendium: {pack}"
    ChangePicture: Change the picture
    Done: Done
    Edit: Edit
    Given: "{name} now has {item}."
    Effects: Effects
    Equipped: Equipped
    Name: Name
    NewEffect: New effect
    NewItem: New {type}
    NoEffects: No effects. Add one to raise or lower a number for a while.
    "Off": "Off"
    "On": "On"
    Open: Open
    Print: Print
    Rules: Open the rules
    StatusRules: Read about this in the rules
    Remove: Remove
    RemoveQuestion: Remove “{name}” from this sheet?
    RemoveTitle: Remove
    ResourceHint: Type +3 or -2 to change it, or a number to set it.
    Show: Show in chat
    Stowed: Stowed
    StowedEffect: Does nothing while its item is stowed
    UnsavedQuestion: The editor is still open. Close the sheet without saving the text?
    UnsavedTitle: Unsaved text
    Unused: Unused
    Use: Use
    Used: Used
  Roll:
    Against: against {target}
    AtMost: "{target} or less"
    Chance: "{chance} chance"
    ChanceMissed: "{chance} to succeed"
    Declared: Declared by the GM
    Dice: "{count}d{sides}"
    Die: Die showing {face}
    DieMinus: Subtracted die showing {face}
    Hidden: Rolled in secret
    Outcome:
      success: Success
      failure: Failure
    Situation: Situation
    Yielded: Chose to fail
  Dialog:
    Against: Against
    Kind:
      target: A target number
      contest: An opponent
    Ladder: The chance of reaching each total
    Later: Choose on the card
    Mode: Who sees it
    Whom: Target
    Modifier: Modifier
    NoTarget: None
    Roll: Roll
    Stat: Stat
    Target: Target number
    ToStayUnder: to roll {target} or less
    ToReach: to reach {target}
  Contest:
    Against: contest with {name}
    AgainstTotal: contest with {name}, who rolled {total}
    Answer: Answer the contest
    AnswerAs: Roll for {name}
    Answered: "{name} rolled {total}. {winner} wins."
    Anyone: Whoever answers
    Decided: "{winner} wins."
    Defender: Defender
    Opponent: Opponent
    OpponentStat: Opponent’s stat
    Tie: The defender wins a tie.
    Title: contest
    ToBeat: to beat {name}
    Unknown: The numbers of {name} are hidden. This is the chance of reaching each total.
    Waiting: Waiting for {name}.
    Wins: "{name} wins"
  Wizard:
    All: All
    Back: Back
    Blocked: "{reason}"
    Done: Done
    Finish: Finish
    Kept: You can close this window. Your choices stay in this browser until you finish.
    LastStep: This is the last step.
    Missing: Still to do
    Next: Next
    NoMatch: Nothing matches. Clear the search, or choose another filter.
    NonePicked: What you choose is listed here.
    NoPlayer: Nobody yet
    Player: Player
    NoUndo: There is nothing to undo.
    Preview: Her numbers, and what is still to do
    PutBack: Put back
    Ready: Ready
    ReadyHint: Everything is chosen. Press Finish, or go on changing things.
    Search: Search
    StartOver: Start over
    Steps: Steps
    SurpriseAll: Surprise me
    SurpriseHint: Fills in all that you have not chosen. Press it again for a fresh set of choices.
    SurprisePage: Surprise me here
    Undo: Undo
    Unfinished: "Not finished yet. {reason}"
  Party:
    Answered: "{name} has already made this roll."
    Ask: Ask in chat
    Asks: The GM asks for a roll
    AsksAgainst: The GM asks for a roll against {target}
    Chance: Chance
    ChanceHint: Her chance of making the roll that is chosen below.
    Companion: Nobody plays her.
    Dismiss: Take her out of the party
    GmOnly: The party window is the GM’s.
    Gone: Gone
    Include: Include {name}
    Nobody: Tick at least one character first.
    Roll: Roll
    Title: Party
    Waiting: Waiting
  Refusal:
    Answered: "{name} has already answered this contest."
    Duplicate: "{actor} already has “{held}”."
    Folder: A sheet cannot take a whole folder. Drag its entries one at a time.
    Gone: "{name} is no longer in the world."
    ItemGone: That item is no longer on this sheet.
    Mode: "The message mode must be one of: {modes}."
    NoContest: That card is not an open contest.
    NoDefender: You have no character who can answer this contest.
    NoGame: "{name} belongs to none of the Magical Heroines games."
    OwnOpponent: "{name} cannot be her own opponent."
    NotSaved: Foundry or a module refused the change to {name}, so nothing was changed.
    Unseen: You may not read that item, so you cannot show it.
    NotOwner: Only an owner of {name} can do that.
    Resource: “{typed}” is not a number. Type +3 or -2 to change the value, or 5 to set it.
    Actor: This call needs an actor, and was given something else. Check that the macro has found her.
    Actors: This call needs a list of actors, and was given something else.
    Options: This call needs its options in braces, and was given something else.
    NotNumber: The number to reach must be a number, not “{value}”.
    Range:
      episode: An episode’s number must be a whole number from {min} to {max}, not “{value}”.
      copies: The number of copies must be a whole number from {min} to {max}, not “{value}”.
      dice: A pool takes a whole number of dice from {min} to {max}, not “{value}”.
      modifier: The modifier must be a whole number from {min} to {max}, not “{value}”.
      needed: The successes needed must be a whole number from {min} to {max}, not “{value}”.
      target: The target must be a whole number from {min} to {max}, not “{value}”.
