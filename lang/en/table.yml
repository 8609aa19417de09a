MH:
  Setting:
    confirmChanges:
      name: Changes wait for the GM
      hint: Damage, healing and statuses land only when a GM presses Apply on the card. Costs are still paid at once.
    showEnemyNumbers:
      name: Players see enemies’ numbers
      hint: The board shows players the HP of enemies, their MP or warmth, and the odds that follow from them.
  Board:
    Add: Add
    Sides:
      Empty: Nobody yet. The GM adds them under Set up.
      Mark: Choose as the target
      Opening: { "true": "Add the party and some enemies, then begin.", "false": The GM is setting up. }
      down: Down
      enemy: Enemies
      hurt: Hurt
      party: Party
      unhurt: Unhurt
    AddParty: Add the party
    AnswerFor: Answer for {name}
    Awaited: "{move} on {name}"
    AwaitedCount: { other: "{count} things are waiting" }
    Back: Back a turn
    Beaten: { enemy: Victory! No enemy is left standing., party: Nobody in the party is left in the fight. }
    Begin: Begin the battle
    Cancel: Cancel
    Copies: Copies
    Discard: Discard
    EndTurn: End turn
    Finish: End the battle
    Named: "{name}: {text}"
    Next: "Next: {name}."
    NextRound: A new round is next.
    OpenSheet: Sheet
    Narrow: Map
    NarrowHint: Folds the board down to the moves, so that you can see the map.
    Widen: Board
    TargetOnMap: Point at its token and press T.
    Placed: Everyone in the battle now has a token. Press Map to see them.
    Place: Place on the scene
    PlaceHint: Gives everyone in the battle a token on the scene that you are viewing.
    RemoveQuestion: Take “{name}” out of this battle?
    Round: Round {round}
    SetUp: Set up
    Turn: "{name} is acting."
    Turnless: Waiting for the GM.
    TurnLost: "{name} cannot act."
    Notice: "{text} Press {keys} to go to it."
    AwaitsYou: "{title} is waiting for you."
    NothingAwaits: Nothing is waiting for you.
    NotYourTurn: It is not your turn in any battle.
    YourTurn: Your turn, {name}.
  "No":
    aimed: That card already has this target.
    begun: The battle has already begun.
    card: That cannot be done on this card.
    confirmed: That is no longer waiting for the GM.
    down: "{name} is out of the fight."
    elsewhere: "{name} is not in this battle."
    empty: Add someone to the battle first.
    firstTurn: This is the battle’s first turn.
    gone: That character is no longer in the world.
    late: It is too late to change that. The GM can still undo it.
    moveGone: "{name} no longer has that."
    movedOn: The battle has moved on since that card, and will go back to the turn before it.
    builtOn: A later card rests on this one. Ask the GM to undo it.
    restedOn:
      one: "A later card rests on this one, and will be undone with it: {cards}."
      other: "{count} later cards rest on this one, and will be undone with it: {cards}."
    restedOnElsewhere: A card of a later battle rests on this one. Undo that one first.
    noDiceKept: She has no dice from an undone card, so her next roll is a fresh one already.
    needsGm: A GM must be online to add her to the world. Your choices are kept, so press Finish again then.
    noBattle: That battle is over.
    noScene: No scene is in view. Open one first. A battle also plays without one.
    noParty: No player has a character of this game yet.
    notActor: Only an actor can join a battle.
    notBattle: That is not a battle. Pass a Combat.
    notBegun: The battle has not begun.
    notBlank: "{name} is already built, and the builder replaces nothing. Make a new character instead."
    oneTarget: "{move} takes one target."
    otherGame: That battle belongs to a different game.
    partyHere: The whole party is already in this battle.
    restInBattle: "{name} cannot rest during a battle. If it is over, a GM can end it in the Combat tab."
    tooMany: You have {max} characters of this kind already. Ask the GM to make another.
    turn: It is not the turn of {name}.
    turnOver: That turn is already over.
    undoLate: That turn is over. Ask the GM to undo this card.
    unseen: That target is hidden.
    wrongSide: "{move} cannot be used on {name}."
  Saving:
    AwaitsGm: The GM’s tab closed while it was saving a change to her. This has to wait until a GM is back.
    Log: the log of steps
    NoServer: Foundry’s server did not answer.
    Stuck: "An earlier step is still only partly saved, so this one has not been made. {cause}"
    TakenBack: "That could not be saved, so none of it happened. You can try again. {cause}"
    TakingBack: "That could not be saved. The part that was will be taken back before the next step. {cause}"
    Unfinished: "That is only partly saved. It will be finished before the next step, so do not repeat it. {cause}"
    Unknown: "{cause} That will be saved whole or not at all, so look at the chat before you try again."
  Table:
    AlreadyUndone: That card has been undone.
    Battle: Battle
    AddTarget: Add a target
    Initiative: Initiative
    Targeted: My targeted tokens
    Unaimed: No target yet. Its user or the GM can choose one.
    NeverAimed: It was never given a target.
    CardGone: That card has been deleted.
    CardOf: "{title} ({name})"
    AllowReroll: Allow a fresh roll
    DiceKept: "{name} keeps these dice for her next roll."
    DiceReused: With the dice of a card that was undone.
    Defeated: Defeated
    SceneInUse: "{name} is fighting as a token on this scene. End that battle, or place it on another scene, first."
    EndFailed: "The battle is over, but its ending could not be played, so look over the party’s statuses. {cause}"
    EndQuestion: End this battle?
    DiscardQuestion: Discard this battle, which has not begun?
    Fault: "The step failed: {cause}"
    HostLeft: The GM’s tab closed before it came to this, and nothing was changed. Try again when she is back.
    HostMoved: Another GM’s tab took over before this one came to it, and nothing was changed. Try again.
    Interrupted: The GM’s tab closed while it was saving this. It will be finished when she is back, so do not repeat it.
    GmOnly: Only a GM can do that.
    GmUndo: You can undo your own latest card. Ask the GM to undo this one.
    NeedsGm: That needs a GM, and none is online. Nothing was changed.
    NewBattle: Set up a battle
    NoAnswer: The GM’s computer did not answer, and nothing was changed. Try again.
    NoReply: The GM’s computer took the request and did not report back. Look at the card before you try again.
    NothingTargeted: Target a token first.
    NotYours: Only that character’s owner or a GM can do that.
    OpenBoard: Open the board
    Overrule: "{reason} Do it anyway?"
    OverruleTitle: Overrule the rules
    Stopped: A module stopped that, and nothing was changed.
    TooManyTargets: One use takes at most {max} targets.
    Unanswered:
      one: A hit still waits for an answer, and has done no damage yet. End the battle anyway?
      other: "{count} hits still wait for an answer, and have done no damage yet. End the battle anyway?"
    Unreadable: This card cannot be read.
    Unvouched: This card was made while no GM was online, so a GM has to answer it first.
    WithoutGm: Made while no GM was online.
    Undo: { undo: Undo, veto: Veto }
    Undone:
      undo: Undone. All that it changed has been given back.
      veto: Vetoed. The SP and the use are taken back, and as much of the CP as is unspent.
    Join:
      mixed: "{name} belongs to a different game from this battle."
      never: "{name} takes no turns, so it cannot be in the tracker. Drop it on the board."
      twice: "{name} is already in this battle."
