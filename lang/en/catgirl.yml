TYPES:
  Actor:
    avenger: Avenger
  Item:
    talent: Talent
    gadget: Gadget
MH:
  Game:
    catgirl: Catgirl Avengers
  Setting:
    catgirlOn:
      name: Play Catgirl Avengers
      hint: Switched off, its types, compendia and buttons are hidden. Nothing is deleted.
    realisticViolence:
      name: "Catgirl Avengers: realistic violence"
      hint: Real damage lasts and can kill, and a knock-out makes everything harder. Switching changes nobody’s numbers.
    checks:
      name: "Catgirl Avengers: checks"
      label: Check formulas
      hint: The formula and target of each difficulty. If you own the full game, enter its own here.
  Catgirl:
    Orders:
      saves: Her saves
      Saves: { automatic: Roll them for me, ask: I roll them myself }
    AddCharacteristic: Add
    AllOfThem: All {count} of them
    Armour: Armour
    Blow: Plain blow
    Bod: BOD
    Build: Build
    ChanceHint: The chance that it succeeds when used.
    ChanceOfUse: "{chance} →"
    Characteristics: Further characteristics
    ChecksAt: Checks are
    Difficulty: Difficulty
    EndScene: End scene
    EndSceneHint:
      "false": Everyone in the world returns to full HP. It can be undone.
      "true": Everyone in the world regains all damage that was not real, plus 1 HP. It can be undone.
    Harder: Knock-out penalty
    Hp: HP
    KindLabel: Kind
    Marks: Penalty and limits
    MaxHp: Max HP
    NewCharacteristic: New characteristic
    NoParty: There are no avengers yet. Import some from Ready Catgirls, and give each a player.
    Real: Real
    RealDamage: Real damage
    RealHint: The part of her lost HP that is real damage. Changing it moves her HP too.
    Revive: Bring back
    Scenery: Wreck the scenery
    SceneryHint: Rolls for what happens to the surroundings.
    StatHint: "Roll {label} at {level}: {chance}"
    Kind: { catgirl: Catgirl, catboy: Catboy, bunnygirl: Bunnygirl, bystander: Bystander, cannonFodder: Cannon fodder }
    Level: { easy: Easy, average: Average, hard: Hard, veryHard: Very Hard, beyond: Beyond Very Hard }
    Line: { bonus: Bonus, dice: Dice, untrained: "Untrained: half BOD" }
    Pack:
      { avengers: Ready Catgirls, foes: Rivals and Cannon Fodder, talents: Talents, gadgets: Gadgets, tables: Mayhem }
    Sheet: { avenger: Avenger sheet, ability: Talent and gadget sheet }
    Usual: { wits: Wits, nerve: Nerve }
    Tab: { action: Action, story: Story }
    Use: { none: Nothing of its own, attack: Attack, whiteMagic: White Magic, heal: Healing, armour: Armour }
    Source:
      unskilled: A blow
      kungFu: Kung-Fu
      lethalWeapon: Lethal weapon
      magic: Magic
      psychic: Psychic
      clobber: Clobber
      pounce: Pounce
      gagWeapon: Gag weapon
      taunt: Special
    Mode:
      "false":
        {
          name: Cartoon violence,
          hint: "Nobody but cannon fodder is badly hurt, and all HP comes back when the scene ends.",
        }
      "true":
        {
          name: Realistic violence,
          hint: "Real damage lasts and can kill. Other damage only knocks out, and is gone when the scene ends.",
        }
    List:
      talent: { title: Talents, empty: No talents yet. Drag some here from the Talents compendium. }
      gadget:
        {
          title: Gadgets,
          empty: "No gadgets yet. Drag weapons, gag weapons or armour here from the Gadgets compendium.",
        }
    State: { hindered: Hindered, out: Knocked out, dead: Dead, destroyed: Destroyed }
    StateHint:
      hindered: Every check is one level harder until she has {hp} HP.
      out: She wakes at 1 HP. {margin} more real damage would kill her.
      singed: Out of action until the scene ends or she is healed, and not badly hurt.
      dead: No healing and no more damage. Only the Headmistress can undo that.
    Limit:
      felled: { name: One spell, hint: "After a knock-out, she can receive one healing spell in this scene." }
      healed: { name: Spell received, hint: She has had her one healing spell for this scene. }
      fumbled:
        { name: Spell failed, hint: "After a failed healing roll, she casts no more healing spells in this scene." }
    Mark: { hindered: Knock-out penalty, felled: Out in this scene, healed: Has had her spell, fumbled: Failed a spell }
    Meter:
      cartoon: "{hp} of {max} HP."
      realistic: "{hp} of {max} HP. {real} real damage (black), and {rest} that the scene’s end gives back (striped)."
      death: She dies when real damage alone would take her to {death} HP.
      half: At {half} HP or more the knock-out penalty ends.
      zero: At 0 HP or less she is knocked out.
    Fact:
      area: Several targets
      armour: Takes {rating} off each hit
      rating: Rating {rating}
      real: Real
      save: Save halves
      spell: Heals 1D+1 to 4D, by the difficulty chosen
      unreal: Not real
    Field:
      area: Several targets
      damage: Damage
      details: What it does
      formulaHint: Such as 1D+1, 2d6 or 1D + rating.
      healing: Healing
      rating: Rating
      save: Allows a save
      source: Kind of damage
      sourceHint: Kung-Fu, lethal weapons, magic and psychic attacks do real damage. So does a blow from someone with a Kung-Fu talent.
      talent: Rolled with
      talentHint: The name of a talent or characteristic. Without it she rolls half her BOD. Healing left blank needs no check.
      use: Use
    Odds:
      automatic: It needs no check.
      damage: "{formula} damage"
      destroys: "{chance} to destroy"
      expected: "{amount} HP expected"
      fells: "{chance} to knock out"
      full: Restores full HP
      heals: heals {formula}
      kills: "{chance} to kill"
      risk: If it fails, she casts no more healing spells in this scene.
      wakes: "{chance} to wake"
    Checks:
      direction: A check succeeds with
      formula: "{level} roll"
      help: A formula adds and subtracts numbers, dice such as 2d6 or 3D, and the words rating and bod. A target has no dice. The last columns show the chance at three ratings.
      house: Fill in the house rules
      over: The target or more
      roll: Roll
      save: Save
      target: "{level} target"
      under: The target or less
    Formula:
      blank: "{field}: the formula is blank."
      dice: "{field}: “{formula}” has more than {max} dice."
      diceless: "{field}: “{formula}” rolls no dice."
      fixed: "{field}: “{formula}” has dice, and a target cannot."
      long: "{field}: a formula has at most {max} characters."
      negative: "{field}: “{formula}” is always below 0."
      number: "{field}: “{formula}” has a number above {max}."
      sides: "{field}: in “{formula}”, a die must have from 2 to {max} sides."
      term: "{field}: in “{formula}”, “{term}” is not a number, dice such as 2d6, rating or bod."
    Board:
      Empty: Nobody yet. The Headmistress adds them under Set up.
      Opening:
        { "true": "Begin when the party and the trouble are all here.", "false": The Headmistress is setting up. }
      Recruit: Rival or cannon fodder
      Title: Brawl
      down: Down
      enemy: Trouble
      hurt: Dented
      party: Avengers
      unhurt: Unhurt
    Card:
      Apply: Apply
      Damage: Damage
      Declare: { title: Headmistress, success: Declare a success, failure: Declare a failure }
      Fizzled: Nothing happens
      Gained: "{gain}, now {hp} HP"
      Halved: Halved
      Hasty: Nothing was rolled in this scene. The game asks that scenes not be ended just to heal.
      Healing: Healing
      Lapsed: The scene ended first
      Left: Now {hp} HP
      Minutes: { one: Ran 1 minute, other: "Ran {count} minutes" }
      Moment: Ran under a minute
      Missed: Missed
      NobodyHurt: Nobody’s HP changed.
      NoRolls: No rolls were made
      Outcome:
        cartoon: "{amount} damage"
        healed: "{amount} HP healed"
        pending: "{amount} HP to heal"
        real: "{amount} real damage"
        unharmed: No damage
        unreal: "{amount} damage, not real"
      Overridden: Set by the Headmistress
      Override:
        armour: { "true": Count armour, "false": Ignore armour }
        real: { "true": Make it real, "false": Make it not real }
        saved: { "true": She saves, "false": She does not save }
        title: Override
      Recovery:
        "false": Everyone returns to full HP.
        "true": Everyone regains all damage that was not real, plus 1 HP. The limits on healing spells start afresh.
      Revived: "{name} is back, with 1 HP."
      Rolls: { one: 1 roll, other: "{count} rolls" }
      Save: Roll the save
      SaveCaption: BOD save
      SaveDetail: "{chance} to halve it"
      SceneEnds: The scene ends
      Waiting: { gm: Waiting for the Headmistress., save: "Waiting for the save of {name}." }
    "No":
      acted: "{name} has had her action this round."
      alive: "{name} is not dead."
      answered: "{name} has already rolled this save."
      changed: The HP of {name} has changed since this card. Undo the later card first, or type her HP.
      contest: Catgirl Avengers has no contests. Roll a check at a difficulty.
      dead: "{name} is dead, and neither heals nor takes damage."
      destroyed: "{name} is destroyed already."
      difficulty: “{typed}” is not a difficulty. Use Easy, Average, Hard or Very Hard.
      fumbled: "{name} failed a healing roll, and casts no more healing spells in this scene."
      healed: "{name} was knocked out, and has had her one healing spell for this scene."
      notAvenger: "{name} is not a character of Catgirl Avengers."
      notAbility: "{actor} takes talents and gadgets, and “{item}” is neither."
      oneBlow: A blow takes one target.
      pastScene: That card is from a scene that has ended. Undo the end of the scene first.
      passive: "{move} is not something that she uses on anyone."
      sceneOver: That scene has just been ended.
      stat: "{name} has no characteristic or talent called “{stat}”."
      stowed: "{move} is stowed."
      staysDead: "{name} is dead, and only the Headmistress can bring her back."
      noRolls: "{name} is dead, and makes no checks."
