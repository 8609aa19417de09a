MH:
  Setting:
    asWritten:
      name: "Heroine Crisis: play the game as written"
      hint: Turns off the House additions, which are the finisher, calling a friend back, boss moves and the experience for an episode.
    compareDice:
      name: "Heroine Crisis: direct hits compare the dice alone"
      hint: A monster hits directly when its two dice beat the armour’s direct value. Without this, its whole total is compared.
  Crisis:
    Orders:
      hits: When she is hit
      Hits:
        {
          ask: Always ask me,
          unlessBreaks: My fullest part unless it would break,
          fullest: My fullest part unless I would fall,
        }
      cover: Offer me cover
      Cover: { always: For every hit, falling: Only when a friend would fall, never: Never }
      acts: The autopilot may take her Crisis Acts
    EndLasting: From {name}. Click to end it.
    Rest: Rest
    RestHint: A few hours of rest restore HP, MP and armour, and end every status.
    Recovery:
      All: All
      Hint: The GM’s limit on the MP recovered each round. Leave it blank to recover all.
      Label: MP recovery
      Limited: Recovers {mp} MP a round
    TrapKind: { single: Single-use trap, continuous: Continuous trap }
    TrapState: { hidden: Hidden, revealed: Spotted, active: Working, discarded: Discarded }
    Trap:
      Cue: "Goes off when:"
      Dp: DP
      Kind: Kind
      NoSetter: Drop a monster here to say who set it. Otherwise it is the boss’s, or the first enemy’s.
      Reset: Hide and reset
      SetBy: Set by
      Trigger: Trigger
      Rule:
        single: It goes off once and is discarded.
        continuous: Once triggered it works every round, loses 2d6 DP a round, and is discarded at 0 DP.

    Board:
      WindsUp: Winding up {move}.
      Title: Formation board
      Aim: Choose a target for {move}.
      Dp: "{dp} / {max} DP"
      Formation: Formation
      FormationHint: Take the front or the back row. Drag a heroine, or use the arrow keys.
      Hide: Hide it again
      Hp: "{hp} / {max} HP"
      Layout: Layout
      Line: Face to face
      Move: Move
      Mp: "{mp}/{max} MP"
      Other: Something else
      OtherDetail: as the GM allows
      OutOfReach: Out of reach
      Part: "{label}: {ap} of {max} AP"
      Pick: Target {name}
      Recruit: Monster or trap
      Reveal: Show it to the players
      Shake: Shake off
      Split: Party split
      SplitHint: A split party cannot cover for each other.
      Surrounded: Surrounded, {count} sides
      TakePlace: Take a place
      Unaimed: Roll with no target
      Wait: Wait
      WaitDetail: act last
      Action:
        full: { ready: Full action, spent: Full action (spent) }
        half: { ready: Half action, spent: Half action (spent) }
      Area:
        party: { front: Party front, back: Party back }
        enemy: { front: Enemy front, back: Enemy back }
        centre: Centre
        inLane: "{area} {lane}"
      Condition: { unhurt: Unhurt, hurt: Hurt, reeling: Reeling, down: No HP }
      Empty:
        gm: Add the party, then drop monsters and traps here from the sidebar or a compendium.
        player: The GM is setting the battle up.
      Left: { both: Full and half action, full: Full action left, half: Half action left, none: No actions left }
      Odds: { direct: "{chance} direct hit", defeat: "{chance} to defeat" }
      State: { down: Defeated, purified: Purified, resisted: Holding on, fell: Fallen, fled: Fled, hidden: Hidden }

    Card:
      Allow: Allow it
      Adds: about +{amount}
      CallAgain: "{target} does not hear her yet. Anyone may call again."
      CallBack: Call her back
      Calls: Calling {target} back
      Finisher: Finisher
      FinisherDetail: once a battle · everyone gives CP
      Gathers: "{name} calls on everyone to finish {target}."
      Give: "Give to the finisher:"
      Gives: Gives {cp} CP.
      GivesNothing: Gives nothing.
      Heard: She hears
      Keep: Nothing
      Unheard: No answer
      Unleash: Strike now
      UnleashDetail: without waiting for the rest
      CoverOutcome: "{place}: {outcome}"
      Found: Found
      GuardOutcome: "{from} → about {to}"
      Probe: Look for the weak point of {name}
      Stop: Stop {move}
      Stopped: Stopped
      WindsUp: "{name} winds up. It lands on its next turn."
      Boost: Boost this roll
      Broke: "{part} broken"
      Confirm: Apply
      Cover: Cover
      CoverDetail: Take the hit instead · {hp} HP, {ap} AP
      Covers: "{name} covers {target}."
      Defend: "Defend first, if you wish:"
      Direct: Direct hit
      DirectDetail: It passes her armour at half strength, for {damage} HP.
      Felled: Defeated
      FelledBy: Felled by {name}
      Flee: Flee
      FleeFrom: Agility against {name}
      FleeHint: Failing costs her full action.
      FleeOdds: "{chance} against {name}"
      Guards: "{spell} from {name} blocks {amount}."
      Help: Cover or shield her
      Late: Change the defence
      Limited: "{name} recovers only {mp} MP."
      NoEffect: Nothing changes.
      NoRoll: This needs no roll.
      Pending: "{damage} damage."
      Pursuer: "{name} gave chase with {total}."
      Reconsider: Choose again
      Recovers: Everyone recovers MP.
      RollCharaloss: Roll for charaloss
      Strike: It works again
      Take: "Take {damage} damage on:"
      TakeUnseen: "Take the hit on:"
      TurnDark: Turn her dark
      Uncover: Stop covering
      TurnDarkDetail: She joins the enemy with full HP
      Unharmed: Unharmed
      Wears: It wears down by {amount}.
      Acts: { one: React with a Crisis Act (1), other: "React with a Crisis Act ({count})" }
      Amount: { damage: damage, reduce: blocked, heal: healing, repair: repair }
      Owed: "{name} is at 0 HP, and must roll for charaloss."
      Outcome: { left: "{from} → {to}", breaks: "{from} → 0, breaks", falls: "{from} → 0, defeated" }
      Prompts: Before acting this round
      EnemyPrompts: The enemy can open the round
      Waiting:
        gm: Waiting for the GM.
        defender: Waiting for {name}.
        you: Your move.
      Flight:
        away: { title: She gets away, detail: "{name} leaves the battle." }
        caught: { title: Cut off, detail: "{name} loses her full action this round." }
      Simple:
        act: { text: "Crisis Act of {name}" }
        boost: { text: "The roll now comes to {total}." }
        finish: { title: The battle is over, text: Lost AP stays lost until a rest or a spare set. }
        move: { title: Move, text: "{name} changes place." }
        other: { title: Full action, text: "{name} does something else. Tell the table what." }
        partyRest: { title: Rest, text: The party rests for a few hours. }
        rest: { title: Rest, text: "{name} rests for a few hours." }
        revert: { title: Herself again, text: "{name} changes back into {what}." }
        transform: { title: Transformation, text: "Light wraps {name} round, and she is {what}!" }
        shake: { title: Shake it off, text: "{name} shakes off a bad status." }
        turnDark:
          {
            title: Into the dark,
            text: "{name} joins the enemy as a dark heroine. Her player plays her there, until she comes back.",
          }
        wait: { title: Wait, text: "{name} waits, and acts at IV 0 this round." }

    Change:
      returns: Returns to the party
      windUpEnds: Its wind-up is stopped
      ap: "{part} {amount} AP"
      cp: "{amount} CP"
      dp: "{amount} DP"
      ends: "{name} ends"
      gains: "{status}"
      hp: "{amount} HP"
      lane: To side {lane}
      loses: No longer {status}
      mp: "{amount} MP"
      sp: "{amount} {track}"
      row: { front: To the front, back: To the back }
      trap: { hidden: Hidden, revealed: Spotted, active: Keeps working, discarded: Discarded }

    "No":
      asWritten: That is a House addition, and this world plays the game as written.
      finisherTarget: A finisher needs one enemy as its target.
      finisherUsed: The party has used its finisher in this battle.
      gift: "{name} can give from 0 to {max} CP."
      notDark: Only a dark heroine can be called back.
      nothingToGive: Nobody who is standing has any CP to give. Crisis Acts earn CP.
      partyOnly: "{name} is not on the party’s side."
      tooStrong: "{name} cannot hear anyone until she is at half her HP or less."
      nothingToFind: There is nothing there to find or to stop.
      noPhase: "{name} has not lost enough HP for {move}, or it has happened already."
      notInPlay: "{name} does not have {move} at this point of the battle."
      windingUp: "{name} is winding up {move}, which lands on its next turn."
      sessionOver: That card’s CP or Act is no longer this session’s. If its session has ended, undo that ending first.
      lapsed: "{name} fell before this could reach her."
      actLimit: "{name} has used all {max} Crisis Acts of this session."
      actUsed: "{name} has already used “{act}” this session."
      answered: This hit on {name} has already been answered.
      area: There is no such place on the board.
      boosted: "{move} has already been used on this roll."
      charalossBoost: Nothing can change a charaloss roll.
      charalossFirst: "{name} must roll for charaloss first."
      covered: "{name} is the one who takes this hit."
      coverSide: "{name} can cover only an ally, against someone else’s attack."
      coverTargeted: "{name} cannot cover against an attack that also targets her."
      cp: "{move} costs {cost} CP, and {name} has {held}. Crisis Acts earn CP."
      defenceMade: A roll can be boosted only before any defence against it.
      defended: "{name} already has a cover or a defensive spell against this attack."
      discarded: "{name} has been discarded."
      fell: "{name} has fallen under the enemy’s control."
      full: "{name} has already used a full action this round."
      half: "{name} has already used a half action this round."
      lastInFront: "{name} is the last one in front, and the back row needs someone there."
      left: "{name} has left the battle."
      marked: Marked ends only when its maker is defeated or her AP is all gone.
      mp: "{move} costs {cost} MP, and {name} has {held}."
      noTrap: "No trap has been found for {move} to disarm."
      undoSpent: The CP from that card has been spent. Ask the GM to undo it.
      nobodyInReach: Nobody is in reach of {move}.
      noCharaloss: "{name} has no charaloss roll to make."
      notAdjacent: "{name} can move only to an adjacent area."
      notFallen: "{name} has not failed a charaloss roll."
      nothingToFlee: There is no battle to flee from.
      notResisted: "{move} is for a defeated heroine who resisted charaloss, and {name} is not one."
      notTrap: "{move} needs a trap, and {name} is not one."
      notTrapActor: "{name} is not a trap."
      opened: "{name} has already used {move} this round."
      place: The hit cannot be taken there any more. Choose again.
      prerequisite: "{name} does not meet the prerequisite of “{act}”."
      reach: "{name} is out of reach of {move}."
      transformed: "{name} is transformed already."
      everyday: "{name} is her everyday self already."
      split: The party is split, so nobody can cover.
      sprung: "{name} has already gone off."
      started: That is done at the start of a round, before {name} acts.
      status: "{name} does not have that status."
      stowed: "{move} is not equipped."
      struck: "{name} has already worked this round."
      there: "{name} is already there."
      trapTarget: A trap cannot be attacked. Only a spell such as Break Trap touches it.
      uncleared: The GM has to allow this attack first.
      utility: "{move} is cast outside battle."
      waited: "{name} has already waited this round."
      timing:
        defence: "{move} is a defence. Its button is on the card of an attack."
        roll: "{move} is used after a roll. Its button is on the roll’s card."
        passive: "{move} is always on."
