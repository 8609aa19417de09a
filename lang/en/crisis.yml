TYPES:
  Actor:
    heroine: Heroine
    monster: Monster
    trap: Trap
  Item:
    specialty: Specialty
    spell: Spell
    crisisAbility: Crisis Ability
    crisisAct: Crisis Act
    weapon: Weapon
    armour: Armour
    gear: Gear
    seal: Seal
MH:
  Game:
    crisis: Heroine Crisis
  Setting:
    crisisOn:
      name: Play Heroine Crisis
      hint: Switched off, its types, statuses, compendia and buttons are hidden. Nothing is deleted.
  Crisis:
    Pack:
      heroines: Ready Heroines
      monsters: Monsters
      traps: Traps
      specialties: Specialties
      tables: Roll Tables
      spells: Spells
      abilities: Crisis Abilities
      acts: Crisis Acts
      equipment: Equipment
      seals: Seals
    Sheet: { heroine: Heroine sheet, monster: Monster sheet, trap: Trap sheet, item: Heroine Crisis item sheet }
    Tab: { battle: Battle, crisis: Crisis, heart: Heart, equipment: Equipment, story: Story, lore: Lore }

    Stat: { body: Body, agility: Agility, intelligence: Intelligence, magic: Magic, none: None }
    StatHint: "{explanation}. Click to roll {formula}."
    Attribute: { physical: Physical Attribute, magical: Magical Attribute }
    Allegiance: { player: Player, npc: Allied heroine, dark: Dark heroine }
    Pools: { hp: HP, mp: MP }
    ActsLabel: Acts used
    ActsUsed: "{used} of {max} Crisis Acts used this session"
    AddEmotion: Add an emotion
    AskCheck: A check with a target, a modifier or an opponent
    Boss: Boss
    Build: Build
    BuildHint: These are her own points. Specialties and equipment add to them, and the totals are above.
    Cp: CP
    CpEarned: CP earned this session
    CpHint: Crisis Points that she holds. Crisis Acts earn them, and Crisis Abilities spend them.
    DirectHint: "{explanation}. A monster’s attack above this hits directly."
    Emotions: Emotions
    Experience: Experience
    IvName: Initiative
    Level: Level
    LevelOf: Level {level}
    NoArmour: She wears no armour. Drag one here from the Equipment compendium.
    NoEmotions: No emotions yet. Drop a friend or an enemy on this sheet, or press Edit to write one.
    NoMaster: Drop another monster or a dark heroine here to make it this one’s master.
    RankOf: Rank {rank} of {max}
    Serves: Serves
    Shadow: Shadow Points
    Statuses: Bad statuses
    SpOf: "{track} SP"
    TotalSp: Total
    Usual:
      monster: "Usual at level {level}: {hp} HP, {mp} MP, IV {iv}, attack {attack}, and {bestStat} in its best stat."
      boss: "Usual for a boss of level {level}: {hp} HP, {mp} MP, IV {iv}, attack {attack}, and {bestStat} in its best stat."
    Capacity:
      Used: Carrying {load} of {capacity}, her Physical Attribute
      Over: Over capacity by {excess}. Stow something on the Equipment tab.

    Status:
      any: Any
      bound: Bound
      dazed: Dazed
      slowed: Slowed
      distracted: Distracted
      drained: Drained
      sapped: Sapped
      marked: Marked
    StatusHint:
      bound: −3 to all rolls. A half action shakes it off.
      dazed: −1d6 to all rolls. A half action shakes it off.
      slowed: −2 Agility and −2 IV. A half action shakes it off.
      distracted: Spells cost 1 more MP. A half action shakes it off.
      drained: −2 Body and −2 Magic, with HP and MP unchanged. A half action shakes it off.
      sapped: −2 max MP. A half action shakes it off.
      marked: −2 to her armour’s direct value, until the monster that caused it is defeated or her AP is all gone.
    AnyStatus: { all: every status but Marked, one: a status }
    Part: { any: Any, crown: Crown, mantle: Mantle, gauntlets: Gauntlets, greaves: Greaves }
    PartAp: { crown: Crown AP, mantle: Mantle AP, gauntlets: Gauntlets AP, greaves: Greaves AP }
    PartState: { whole: Whole, cracked: Cracked, splitting: About to break, broken: Broken }
    Track: { any: Any, fear: Fear, doubt: Doubt, anger: Anger, fatigue: Fatigue, pain: Pain, heart: Heart }
    Emotion: { any: Any, ideals: Ideals, affection: Affection, hostility: Hostility }
    Table: { mortal: Mortal Origin, otherworldly: Otherworldly Origin, temperament: Temperament, power: Power Source }
    Slot: { origin: Origin, temperament: Temperament, power: Power Source }
    School: { attack: Attack, defence: Defence, support: Support, utility: Utility }
    Timing:
      special: Boss move
      full: Full action
      half: Half action
      start: Start of round
      defence: Defence
      roll: After a roll
      comeback: After resisting charaloss
      utility: Outside battle
      passive: Always on
    Reach: { melee: Melee, ranged: Ranged }
    Target:
      enemy: One enemy
      row: One enemy row
      enemies: All enemies
      self: Self
      friend: Self or an ally
      ally: One ally
      friends: Whole side
      trap: One trap
      none: No target
    Duration: { round: This round, battle: The battle }
    Lasts: { round: this round, battle: for the battle }
    Recipient: { targets: Its targets, self: The user }
    Bonus:
      body: Body
      agility: Agility
      intelligence: Intelligence
      magic: Magic
      maxHp: Max HP
      maxMp: Max MP
      iv: IV
      directValue: Direct value
      spellCost: Spell cost
      checks: Checks
      weaponDamage: Weapon damage
      spellDamage: Spell damage
      defence: Defensive spells
      healing: Healing
      spChecks: SP checks
      charaloss: Charaloss dice
    Effect:
      damage: Damage
      reduce: Reduce damage
      heal: Heal
      repair: Repair armour
      inflict: Inflict a status
      cure: Cure a status
      bonus: Lasting bonus
      boost: Add to a roll
      reroll: Reroll
      revive: Rejoin the fight
      move: Change row
      disarm: Disarm a trap
    EffectText:
      damage: "{amount} damage"
      reduce: Blocks {amount}
      heal: Heals {amount}
      repair: Repairs {amount} AP
      inflict: Inflicts {status}
      cure: Cures {status}
      bonus: "{bonus} {lasts}"
      boost: Adds {amount}
      reroll: Rerolls it
      revive: Rejoins with {percent}% HP
      move: Changes row
      disarm: Disarms it
    Prerequisite:
      none: Nothing
      brokenPart: A broken part
      status: A bad status
      halfHp: HP at half or less
      emotion: An emotion
      seal: A seal
    Fact:
      ap: "{ap} AP: {parts}"
      bonus: "{value} {to}"
      capacity: Load {cost}
      cp: "{cost} CP"
      direct: Direct value {value}
      earns: Earns {cp} CP
      idle: "{text} (does nothing at this timing)"
      mp: "{cost} MP"
      onSelf: "{text} (self)"
      sealOf: Seal of {track}
      shadow: +{sp} {track}
      needs:
        brokenPart: Needs broken {name}
        emotion: Needs {name}
        halfHp: Needs HP at half or less
        seal: Needs the seal of {name}
        status: Needs to be {name}
      needsAny:
        brokenPart: Needs a broken part
        emotion: Needs an emotion
        seal: Needs a seal
        status: Needs a bad status
    Line:
      armour: armour
      base: base
      bodyTimes3: Body × 3
      effects: effects
      lasting: "{name}"
      levels: levels
      magical: Magical Attribute
      points: own points

    Section: { details: Details, effects: Effects, bonuses: Bonuses, addEffect: Add an effect, addBonus: Add a bonus }
    Field:
      allegiance: Side
      amount: Amount
      attack: Attack
      bonus: Bonus to
      capacityCost: Load
      cp: CP earned
      cpCost: CP cost
      dice: Dice (d6)
      emotion: Emotion
      kind: Effect
      lasts: Lasts
      mpCost: MP cost
      needs: Needs
      "on": Applies to
      percent: "% of max HP"
      rank: Rank
      reach: Reach
      school: School
      slug: Identifier
      slugHint: A heroine cannot hold two entries with the same identifier. Leave it blank to compare by name.
      sp: SP added
      stat: Plus stat
      status: Status
      table: Table
      target: Target
      timing: Timing
      toward: Toward
      track: SP track
      which: Which
    List:
      abilities: { title: Crisis Abilities, empty: Drag Potential and one more ability here from the compendium. }
      acts: { title: Crisis Acts, empty: Drag ten Crisis Acts here from the compendium. }
      armour: { title: Armour, empty: Drag an armour here from the Equipment compendium. }
      attacks: { title: Attacks, empty: "Drag a weapon here, or press Edit to make an attack." }
      gear: { title: Gear, empty: Drag gear here from the Equipment compendium. }
      moves: { title: Special moves, empty: "Drag a spell here, or press Edit to make a special move." }
      seals: { title: Seals, empty: No seals. An SP track that reaches 10 leaves one. }
      specialties: { title: Specialties, empty: Drag three specialties here from the compendium. They raise her stats. }
      spells: { title: Spells, empty: Drag four spells here from the compendium. }
      weapon: { title: Weapons, empty: Drag a weapon here from the Equipment compendium. }
      wielded: { title: Weapons, empty: No weapon is equipped. Drag one here from the Equipment compendium. }

    Check:
      Title: "Check: {name}"
      body: Body check
      agility: Agility check
      intelligence: Intelligence check
      magic: Magic check
    SpCheck:
      Title: SP check
      For: "SP check: {name}"
      Hint: Resist the Shadow’s whisper with Intelligence, against her total SP.
      Odds: "{chance} to resist"
      Yield: Choose to fail
      success: "{name} shuts out the Shadow’s whisper."
      failure: The Shadow sways {name}. Tell the table how.
    Charaloss:
      Title: Charaloss roll
      For: "Charaloss roll: {name}"
      Against: against {sp} SP
      AgainstAttacker: against {sp} SP, felled by {attacker}
      Attacker: Felled by
      Dice: Dice
      Hint: "{explanation}. Her feelings about the attacker change this."
      Odds: "{dice}d6, {chance} to resist"
      Stranger: A stranger
      ToResist: to resist {sp} SP
      resisted: { title: She holds on, detail: "{name} keeps her hope, and has 1 HP after the battle." }
      fell: { title: She falls, detail: "{name} loses hope and falls under the enemy’s control." }
    Pool:
      affection: "Affection: {name}"
      affectionAttacker: Affection for the attacker
      hostility: "Hostility: {name}"
      hostilityMaster: "Hostility: its master, {name}"
      ideals: "Ideals: {name}"

    Refusal:
      NotCharacter: That needs a heroine or a monster, and “{name}” is neither.
      NotHeroine: That needs a heroine, and “{name}” is not one.
      OneSeal: "{actor} already bears “{held}”, and each track gives one seal."
      OwnEmotion: "{name} cannot be the target of her own emotion."
      OwnMaster: That would make {name} its own master.
      SameEmotion: "{actor} already has that emotion toward {name}. Press Edit to raise its rank."
      Stat: "There is no stat “{stat}”. Choose from: {stats}."
      WrongType:
        heroine: "“{item}” ({type}) is not part of Heroine Crisis, so {actor} cannot take it."
        monster: "{actor} cannot take “{item}” ({type}). A monster has only weapons and spells."
        trap: "{actor} is a trap, and holds no items. Press Edit to give it effects."
