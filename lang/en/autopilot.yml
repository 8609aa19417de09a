MH:
  Autopilot:
    AllFoes: Foes on autopilot
    Do:
      {
        act: a Crisis Act,
        endTurn: End turn,
        flee: Flee,
        hold: Hold,
        move: Move,
        other: Something else,
        probe: a check,
        finisher: the finisher,
        give: a gift of CP,
        unleash: the finisher,
        callBack: calling her back,
        shake: Shake it off,
        take: Take the hit,
        use: Attack,
        wait: Wait,
        transform: Transform,
        charaloss: Charaloss roll,
        cover: Cover,
        defend: Defend,
        aim: Choose a target,
        resume: Go on,
      }
    Endless: One turn has gone on for far too long. Look for a move that can be used again and again.
    Enemy: The enemy
    NoTurns: "{name} is not in this world, so she has no turns to play."
    NotSwitch: Say true to switch the autopilot on, or false to switch it off.
    Hers: "The autopilot is playing {names}. Untick it under Standing orders to take over."
    Orders: Standing orders
    Pause: Pause
    Paused: The autopilot is paused.
    Resume: Resume
    Stalemate: Many rounds have passed, and neither side is winning.
    Stopped: "The autopilot has paused: {cause}"
    Suggest: Suggest
    Suggestion: "{what}. {why}"
    ThisTurn: Play this turn
    Title: Autopilot
    Waits: Somebody has to answer a card first, or the battle is decided.
    Why:
      act: She needs CP, and can still afford the SP.
      aim: The roll does most there.
      bully: A bully goes for whoever is most hurt.
      charaloss: The rules call for it.
      cover: The blow would cost her friend much more.
      coward: A coward goes for whoever cannot hit back.
      defend: Nothing better is at hand.
      duellist: A duellist goes for whoever is least hurt.
      endTurn: Nothing else is worth doing.
      gangUp: Her side does best by finishing one foe at a time.
      guardian: A guardian goes for whoever is a threat to its side.
      heal: Somebody on that side is badly hurt.
      help: It makes that side stronger than an attack would.
      hinder: It weakens the other side.
      many: It does most in all, since it takes in several.
      move: The best attack is made from there.
      phase: Its HP has fallen far enough.
      probe: The chance is worth more than an attack.
      finisher: The foe is reeling, and the party has CP to give.
      give: She keeps enough for her comeback, if she can.
      unleash: Nobody has more to give.
      callBack: A friend won back is worth more than an attack.
      resume: The action that stepped in is over.
      shake: That status costs more than the half action.
      summons: More hands do more than one attack.
      take: The blow wastes least there.
      wild: A wild foe picks by chance.
      windUp: It will do more than two ordinary attacks.
