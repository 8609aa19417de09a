MH:
  Garden:
    Orders:
      defence: Her defence
      Defence: { choice: Ask me only when there is a choice, always: I roll it myself }
    Band:
      close: { name: Close, reach: Drive and Heart }
      medium: { name: Medium, reach: Heart }
      long: { name: Long, reach: Heart }
      extreme: { name: Extreme, reach: Out of reach }
    Line: { charged: Charging, halved: Scattered, raised: Raised, situation: Situation }
    Odds:
      bind: "{chance} to cancel · {mean} actions"
      damage: "{mean} damage"
      defence: +{mean} defence dice on average
      fell: "{chance} to fall"
      heal: Up to {hp} HP
      healAll: "{mean} HP each on average"
      hurt: "{chance} to wound"
      noTarget: Choose a target to see the odds.
      offence: +{mean} attack dice on average
      reflect: "{mean} damage comes back"
      unshielded: "Without it: {odds}"
      shielded: "If shielded: {odds}"
      barrage: { one: "{mean} damage to 1 enemy", other: "{mean} damage across {count} enemies" }
    Board:
      Title: Range board
      Against: Against {name}
      Arranging: "{move}: drag anyone to any range, or use the arrows."
      For: "{move} for {name}"
      From: Ranges from
      Hidden: Hidden
      Hold: Hold
      HoldDetail: to step in later
      Hp: "{hp} / {max} HP"
      Human: Powers need it
      Hurt: Hurt
      Instead: Or instead
      Move: Move
      Moved: Move (spent)
      Opening: Before the battle
      Order: Order of the round
      Other: Something else
      OtherDetail: as the GM allows
      Pass: Take no action
      PassDetail: +1 warmth, ends the turn
      Place: Set ranges freely
      Recruit: Foe
      Unhurt: Unhurt
      ViewFrom: See the ranges from {name}
      Warmth: "{warmth}/{max} warmth"
      All: { closer: Close in, farther: Back away, detail: "one step, all enemies" }
      Empty:
        gm: Add the party, then drop foes here from the sidebar or a compendium.
        player: The GM is setting the battle up.
      Note:
        acted: The action is spent.
        down: Out of the fight for now.
        holding: The held action can be used at any time, until her next turn begins.
        lost: This turn’s action was cancelled.
        waiting: Waiting for her turn.
      OpeningHint:
        gm: Everyone starts at medium range. Drag anyone to change that.
        player: Transform now if you like. It takes no action.
      Shift: { closer: "Move closer to {name}", farther: "Move away from {name}" }
    Change:
      phased: Shows its true strength
      charged: Charging
      discharged: Charge gone
      held: Loses the held action
      hp: "{amount} HP"
      lost: Loses this turn’s action
      warmth: "{amount} warmth"
    Card:
      LetPass: Let it pass
      MayStepIn: "{name} may step in first."
      Caption: "{caption}: {parts}"
      Confirm: Apply
      Defend: Defend with Drive
      Defends: Defence
      Foiled: "{name} stepped in first, and it came to nothing."
      GoOn: Go on
      GoOnDetail: with the same dice
      Held: held action
      Holds: The shield holds
      Late: Shield her after all
      LetGoOn: Let it go on
      NoEffect: Nothing changes
      Pending: "{damage} damage"
      Reflected: "{damage} damage back at {name}"
      Regains: Each regains 1 HP and 1 warmth as her turn begins.
      Resist: Resist with Heart
      Resists: Resisting
      ShieldFriend: Shield her
      Shields: Shield of {name}
      StepIn: Step in first
      StepInDetail: with the held action
      Stepped: Teleport
      SteppedIn: "{name} acts first. Then {user} goes on, if still able."
      Unharmed: Unharmed
      Sure: { one: +1 success, other: "+{count} successes" }
      Waiting:
        gm: Waiting for the GM.
        defender: Waiting for {name}.
        you: Your move.
      Simple:
        summon: { text: "{name} calls for help." }
        charge: { text: "{name} gathers power for a beam." }
        harm: { title: Mishap, text: There is no defence against it. }
        hold: { title: Hold, text: "{name} waits for the right moment." }
        move: { title: Move, text: "{name} changes range." }
        other: { title: Action, text: "{name} does something else. Tell the table what." }
        partyRest: { title: Rest, text: The knights rest. }
        rest: { title: Rest, text: "{name} rests." }
        revert: { title: Human again, text: "{name} changes back into {what}." }
        teleport: { text: "{name} vanishes, and appears somewhere else." }
        transform: { title: Transformation, text: "{name} raises her Seed Jewel and becomes {what}!" }
    "No":
      summoned: "{name} has called for help once in this battle already."
      acted: "{name} has no action left this turn."
      alreadyHuman: "{name} is in her human shape already."
      answered: "{name} has already defended against this."
      band: There is no such range.
      beyondHelp: "{name} is out of the fight, and no power can help with that."
      closer: "{name} is at close range already."
      debt: "{move} costs {cost} warmth, more than the Heart of {name}. That needs a full pool, and hers is at {warmth}."
      defence: "{move} is a defence. Its button is on the card of an attack."
      dormant: "{move} needs {parent}, which {name} does not have."
      farther: "{name} is at extreme range already."
      hasUpgrade: "“{upgrade}” needs “{item}”. Remove the upgrade first."
      herself: That is for someone other than {name}.
      holding: "{name} has not used the held action yet."
      holdsOne: "{name} is holding an action already."
      human: "{name} must transform before she can use {move}."
      moved: "{name} has already moved this turn."
      needsParent: "“{item}” is an upgrade. Give {actor} “{parent}” first."
      noBeam: "{move} needs a beam, and {name} has none."
      nobodyInReach: Nobody is in reach of {move}.
      notCharacter: That needs a knight or a winter foe, and “{name}” is neither.
      paused: The action of {name} waits on its card. Press “Go on” there.
      cancelled: The action of {name} is cancelled this turn.
      nobodyClose: A Drive attack needs close range, and no enemy is that near.
      unanswered: An attack still waits for its defence.
      notClose: A Drive attack needs close range, and {name} is farther away.
      notKnight: That needs a knight, and “{name}” is not one.
      notPower: "“{item}” ({type}) is not part of Heaven’s Garden, so {actor} cannot take it."
      oneStep: A move is one step, toward or away from one character or the whole other side.
      oneStrike: That takes one target.
      passive: "{move} is always on."
      shielded: A shield has already been raised for {name} against this attack.
      spent: "{name} is below −5 HP, and cannot transform until she has rested."
      stat: “{stat}” is not a stat. Use drive or heart.
      time: “{typed}” is not a time on the clock. Type one from 0:00 to 12:00, or +10 to move it by minutes.
      tooFar: "{name} is at extreme range, and {move} reaches only to long."
      transformed: "{name} is transformed already."
      unchosen: Choose attack or defence for {move} on the sheet of {name} first.
      warmth: "{move} costs {cost} warmth, and {name} has {warmth}."
