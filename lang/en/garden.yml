TYPES:
  Actor: { knight: Knight, winterFoe: Winter foe }
  Item: { power: Power }
MH:
  Game:
    garden: Heaven’s Garden
  Setting:
    gardenOn:
      name: Play Heaven’s Garden
      hint: Switched off, its types, compendia, buttons and the Doomsday clock are hidden. Nothing is deleted.
  Garden:
    BuildHint: "Points: {points}. Powers: {powers}. A new knight has {firstPoints} and {firstPowers}, and the GM grants more."
    Cost: "{cost} warmth"
    CostEachTurn: "{cost} warmth a turn"
    DebtHint: Heart debt. Her pool stands at {warmth}, and has to fill again before she can pay for anything.
    Dormant: Needs {parent}
    Hp: HP
    MaxHp: Max HP
    NoParty: There are no knights yet. Press “Make a knight” in the Actors tab, or import one from Ready Knights.
    NoPowers: No powers yet. Drag one here from the Powers compendium.
    Powers: Powers
    RankLabel: Rank
    Rest: Rest
    RestHint: A rest restores all HP and warmth.
    Revert: Change back
    Strike: Drive attack
    StrikeFacts: Close range · Drive defends with {dice}
    Target: Target
    Transform: Transform
    Upgrades: Upgrades {parent}
    Warmth: Warmth
    WarmthHint: Her Heart Pool holds as much warmth as she has Heart. A power that costs more than that can be used from a full pool, on debt.
    HpHint:
      knight: Staggering at 0, incapacitated from −1 to −5, detransformed below that. Type =-2 to set a number below 0.
      winterFoe: Staggering at 0, and defeated below 0.
    Merchandise:
      Fact: Merchandise
      one: One of her powers brings in extra merchandise income.
      other: "{count} of her powers bring in extra merchandise income."
    Pack: { knights: Ready Knights, foes: The Snow Queen’s Court, powers: Powers }
    Raise: { unchosen: Not chosen, offence: Attack, defence: Defence }
    Rank:
      { minion: Minion of the court, soldier: Soldier of the court, noble: Noble of the court, queen: Ruler of winter }
    Sheet: { knight: Knight sheet, winterFoe: Winter foe sheet, power: Power sheet }
    Stat: { drive: Drive, heart: Heart }
    StatHint:
      drive: "Hand-to-hand and physical tasks. Click to roll {dice}d10: {chance} for at least one success."
      heart: "Magic. Click to roll {dice}d10: {chance} for at least one success."
    Tab: { battle: Battle, identities: Identities, story: Story, lore: Lore }
    Use: { action: Action, move: Move, defence: Defence, passive: Always on }
    Shape:
      ChangeToken: Change the token’s picture
      Now: Now
      Token: Token
      Unwritten: Press Edit to write this in.
      human: As a human
      knight: As a knight
      isHuman: Transforms into {name}
      isKnight: Summer Knight, and secretly {name}
    State:
      fine: { name: Fighting fit }
      staggering: { name: Staggering, hint: "Still able to act, but the next wound ends that." }
      incapacitated:
        { name: Incapacitated, hint: "She neither acts nor regenerates, but defends with Drive and can be healed." }
      detransformed: { name: Detransformed, hint: "She is out of the fight, and beyond healing until she has rested." }
      defeated: { name: Defeated, hint: It is out of the fight. }
    Standing:
      charges:
        {
          one: Charged 1 turn,
          other: "Charged {count} turns",
          hint: Each turn adds all the beam’s dice again. Any other action loses the charge.,
        }
      held:
        {
          one: Holding an action,
          other: Holding an action,
          hint: It can be used at any time until her next turn begins.,
        }
      offence: { one: +1 attack die, other: "+{count} attack dice", hint: Raised until the battle ends. }
      defence:
        {
          one: +1 defence die,
          other: "+{count} defence dice",
          hint: "Raised until the battle ends, for the first defence against each attack.",
        }
      cancelled:
        { one: Loses 1 action, other: "Loses {count} actions", hint: One is lost each turn. Moving is still possible. }
    Does:
      phase: At half HP, full warmth and +{bonus} attack dice
      summon: Once a battle, calls {bonus} × {who}
      beam: Ranged attack with Heart + {bonus}
      strongerBeam: +{bonus} to her beam’s dice
      charge: Each turn adds the beam’s dice again
      barrage: Half the beam’s dice, at every enemy
      shield: Defends with Heart + {bonus}
      shareShield: Her shield can guard another
      reflect: Her shield’s net successes hurt the attacker
      jump: Teleport, as her action
      step: Teleport, as her move, then +{bonus} success to attack
      heal: Another regains HP equal to her Heart
      healAll: Roll Heart to heal her whole side
      driveAttack: +{bonus} to Drive attack dice
      driveDefence: +{bonus} to Drive defence dice
      bind: Heart against Heart, to cancel actions
      raise:
        unchosen: "Roll Heart for extra dice. Choose which:"
        offence: Roll Heart for extra attack dice
        defence: Roll Heart for extra defence dice
    Effect:
      phase: Phase
      summon: Summons
      beam: A beam
      strongerBeam: More dice for her beam
      charge: Charges her beam
      barrage: Scatters her beam at every enemy
      shield: A shield
      shareShield: Lets her shield others
      reflect: Her shield returns damage
      jump: A teleport, as her action
      step: A teleport, as her move
      heal: Heals another
      healAll: Heals her whole side
      driveAttack: More dice for Drive attacks
      driveDefence: More dice for Drive defence
      raise: Raises attack or defence dice
      bind: Cancels an opponent’s actions
    Field:
      count: How many
      who: Who comes
      details: What it does
      dice: Extra dice
      effect: Effect
      merchandise: Merchandise
      raises: Raises
      slug: Identifier
      slugHint: Nobody holds two powers with one identifier, and an upgrade finds its parent by it even after a renaming.
      successes: Extra successes
      upgrades: Parent power
      upgradesHint: The name of the power that must be held first. Leave it blank for none.
    Doomsday:
      Hint: Type a time such as 9:15, or +10 to move it by minutes.
      Title: Doomsday clock
      Add: Add an event
      At: At
      Events: Clock events
      EventsIntro: The clock stands at {time}. When it reaches an event, a card tells you, and not the players.
      Past: Reached
      Reached: The clock reaches {time}
      Remove: Remove the event at {time}
      RemoveQuestion: Remove the event at {time}?
      Stands: The Doomsday clock stands at {time}.
      What: What happens
      back: Back {minutes} minutes
      "on": On {minutes} minutes
      hours: "{hours} h {minutes} min to Doomsday"
      minutes: "{minutes} min to Doomsday"
      now: Doomsday
    Pool:
      Dice: { one: "{count} die", other: "{count} dice" }
      DiceField: Dice
      Extra: Extra dice
      Formula: "{dice}d10, succeeding on 6 or more"
      Ladder: The chance of each number of successes
      Needed: Successes needed
      Needing: "{pool}, needing {needed}"
      Successes: { one: success, other: successes }
      Title: Success pool
      ToGet: { one: "of at least {count} success", other: "of at least {count} successes" }
      Usage: “{typed}” is not a pool. Try /pool 6, /pool 6 vs 3, or /pool 6 Heart Beam.
      hit: "{face}, a success"
      miss: "{face}, no success"
