MH:
  Setting:
    carryShadow:
      name: "Heroine Crisis: SP carries over"
      hint: Heroines keep their Shadow Points from one session to the next. Without this, SP returns to 0.
  Crisis:
    Career:
      Builder: Make a heroine
      Growth: Her growth
      Step:
        specialties:
          title: Specialties
          intro: Where she comes from, what she is like, and what gives her power. Together they set her stats.
        stats:
          title: Free points
          intro: Add 2 points. Each stat ends between 1 and 6, or at 7 if her specialties alone took it to 6.
        attributes:
          title: Attributes
          intro: Split 10 points. Physical is how much equipment she can carry. Magical adds to the MP that she gets back every round.
        spells:
          title: Spells
          intro: Choose 4. One attack and one defence make a good start.
        ability:
          title: Crisis Ability
          intro: Abilities are paid for with the CP that Crisis Acts earn. Every heroine has Potential. Choose one more.
        equipment:
          title: Equipment
          intro: Choose what she likes, as long as the load is within her Physical Attribute. She wears one armour.
        numbers:
          title: Her numbers
          intro: These follow from her choices. There is nothing to do here.
        acts:
          title: Crisis Acts
          intro: Choose 10 moments of peril that suit her. Each earns CP when she plays it, and lets the Shadow in a little.
        emotions:
          title: Emotions
          intro: Spread 3 ranks over what she believes in, whom she cares for and whom she opposes. Each rank is a die to resist charaloss.
      Ending:
        experience:
          title: Experience
          intro: Every CP that she earned this session is a point of experience, whether she spent it or not.
        seals:
          title: Seals
          intro: An SP track that has reached 10 leaves a lasting mark, with a drawback and a gift.
        emotion:
          title: Emotion
          intro: What did this session do to her heart? Deepen one emotion, or write a new one.
        acts:
          title: Crisis Acts
          intro: She may swap one Act, and replace any that she can no longer use. Press the old one, then choose the new one.
        reset:
          title: A new day
          intro: When you press Finish, she is ready for the next session. Lost HP and AP come back when she rests.
      Line:
        had: She had
        earned: Earned
        left: Left over
        replace: Replace
        swap: Swap one
        cp: CP
        acts: Acts used
        sp: SP
      Table: { mortal: Mortal, otherworldly: Otherworldly, temperament: Temperament, power: Power }
      Attribute: { physical: Physical, magical: Magical }
      AttributeGain: { physical: Physical (+1 load), magical: Magical (+1 MP) }
      StatUse:
        body: HP and feats of strength
        agility: Acting first and fleeing
        intelligence: Acting first, MP and resisting the Shadow
        magic: MP and most spells
      Toward: { ideals: She believes, affection: She cares for, hostility: She opposes }
      AbilityIntro: Level {level} also brings a new Crisis Ability.
      Acts: Acts
      AddEmotion: Add
      Ap: AP
      Carried: "{sp}, carried over"
      Carrying: Load {load} of {capacity}
      Choosing: Has choices to make
      Costly: Costs more than the {mp} MP that she has.
      Count: "{held} of {wanted}"
      CpEarned: "{earned} earned this session"
      Deepen: Raise to {rank}
      Earned: +{earned} experience
      EndSkips: "{names} must finish the last card first, and will not get a new one."
      EndQuestion: "End the session for {names}? Each player gets a card with her heroine’s experience and choices."
      Felt: "+1 {kind}: {name}"
      Left: "{experience}, toward the {cost} that level {level} costs"
      Less: Lower {label}
      LevelIntro:
        one: She gains {hp} HP. Raise one stat and one attribute, and choose a spell.
        other: She gains {hp} HP. Raise two different stats and one attribute, and choose a spell.
      Levels: Levels
      LevelSummary: Stats and a spell
      LevelRemark: "Level {level}: {text}"
      Load: Load
      More: Raise {label}
      NeedsEmotion: Give her that emotion in step 9.
      NewEmotion: Or a new one
      NextLevel: Level {level} costs {cost} experience
      NoLevels: Each level that she gains after a session is listed here, with what it gave.
      NoParty: There are no heroines yet. Press “Make a heroine” in the Actors tab, or import one from Ready Heroines.
      NoSwap: No change
      Notes: { one: One note on her build, other: "{count} notes on her build" }
      OneRank: One emotion rank
      PickOrRoll: Pick one below, or roll.
      Raise: { one: One stat, other: Two stats }
      RaiseAttribute: Attribute
      Reaches: Reaches level {level}
      RefitIntro: Her Physical Attribute has grown, so she may choose her equipment anew. What she puts down stays on her sheet, stowed.
      ReopenQuestion: Take back all that {name} gained from this session’s end, and any level since? She can then choose again.
      ResetAll: CP, Acts and SP
      ResetSome: CP and Acts
      Rising: From level {from} to level {level}
      Roll: Roll
      SessionDone: Her choices are made.
      SessionPast: This card is no longer in use.
      Split: Physical {physical}, Magical {magical}
      StatLine: "{use}. Her specialties give {value}."
      TakeBack: Take back
      TakeBackQuestion: Take back level {level} and all that it gave, new equipment included? Its experience returns, so she can choose again.
      Unsplit: Not split yet
      Withdraw: Withdraw
      WorkedOut: Worked out for you
      Command:
        rest: { label: Rest, hint: Restores the HP and AP of everyone who is ticked. Its card can be undone. }
        end: { label: End the session, hint: Sends everyone who is ticked a card with her experience and choices. }
      Invite:
        build: { text: This heroine is still blank., label: Make her step by step }
        level: { text: She has the experience for a new level., label: Level up }
        session: { text: The session has ended., label: Make her choices }
      Bar:
        actsFull: She has 10 Acts. Put one back first.
        dropFirst: First press the Act that she gives up.
        needsSeal: A new heroine has no seal. She can swap this in once she bears one.
        noPoint: She has no free point in this stat.
        oneSwap: She swaps one Act a session. Press the chosen one again to keep it.
        pointsSpent: Both points are spent. Lower another stat first.
        ranksSpent: All 3 ranks are spent. Lower one first.
        spellsFull: She has 4 spells. Put one back first.
        statLimit: This stat is as high as a new heroine’s can be.
        tooHeavy: That is more than she can carry. Put something back first.
        topRank: Rank 5 is the highest.
      Note:
        points:
          few: { one: "Add 1 stat point.", other: "Add {count} stat points." }
          many: { one: "She has 1 stat point too many.", other: "She has {count} stat points too many." }
        raises:
          few: { one: "Choose 1 stat to raise.", other: "Choose {count} stats to raise." }
          many: { one: "That is 1 stat too many.", other: "That is {count} stats too many." }
        attributes:
          few: { one: "Add 1 attribute point.", other: "Add {count} attribute points." }
          many: { one: "She has 1 attribute point too many.", other: "She has {count} attribute points too many." }
        spells:
          few: { one: "Choose 1 spell.", other: "Choose {count} spells." }
          many:
            {
              one: "She has 1 spell more than her level gives.",
              other: "She has {count} spells more than her level gives.",
            }
        abilities:
          few: { one: "Choose 1 Crisis Ability.", other: "Choose {count} Crisis Abilities." }
          many:
            {
              one: "She has 1 Crisis Ability more than her level gives.",
              other: "She has {count} Crisis Abilities more than her level gives.",
            }
        acts:
          few: { one: "Choose 1 Crisis Act.", other: "Choose {count} Crisis Acts." }
          many: { one: "She has 1 Crisis Act too many.", other: "She has {count} Crisis Acts too many." }
        ranks:
          few: { one: "Add 1 emotion rank.", other: "Add {count} emotion ranks." }
          many: { one: "She has 1 emotion rank too many.", other: "She has {count} emotion ranks too many." }
        lacks: { weapon: She has no weapon., armour: She has no armour. }
        lapsed:
          emotion: “{name}” needs an emotion that she does not have.
          seal: “{name}” needs a seal that she does not bear.
        lopsided: No free points can make these three specialties legal. Change one of them.
        nameless: Give her a name.
        namelessEmotion: Say what each emotion is about.
        noAttribute: Choose an attribute to raise.
        noPotential: Every heroine has Potential, from the Crisis Abilities compendium.
        noRank: Give her one emotion rank.
        noSeal: No seal of {term} was found. Ask the GM for one.
        overloaded: { one: Her load is 1 too high., other: "Her load is {count} too high." }
        rankHigh: “{name}” is at rank 5 already.
        sameEmotion: “{name}” is listed twice. Raise its rank instead.
        slotEmpty: Choose her {term}.
        slotTwice: She has more than one {term}.
        statHigh: Her {term} is higher than her level allows.
        statLow: Her {term} must be at least 1.
        twoArmours: She can wear only one armour.
        twoSwaps: She may swap only one Act that she could still use.
        unsplit: Split her 10 attribute points.
      "No":
        applied: The choices for {name} have been made already.
        endedAlready: The session has ended already. Everyone still has her choices to make.
        gmOnly: Only a GM can end a session or withdraw its end.
        gone: That heroine is no longer in the world.
        inBattle: "{name} is in a battle. End the battle first."
        nobody: There is no heroine to end the session for.
        noRecord: The level of {name} was changed by hand, so there is no record to take back. Press Edit on her sheet to change it.
        nothingDue: "{name} has no new level, and no end of a session, to make choices for."
        notInWorld: "{name} is an unlinked token or is in a compendium. Use the heroine in the Actors tab."
        notLatest: That is no longer the latest level of {name}.
        notLatestSession: Only the latest end of a session can be undone for {name}, and only before the next one.
      Ideas:
        name: >-
          Hinata Brightwater | Suzu Emberlight | Nanami Starfall | Kaede Windrose | Tsubasa Skylark | Iris Halloway |
          Marisol Vega | Noor Lanternwick | Wren Thistledown | Amara Sunward | Chiyo Frostbell | Ines Rainsong
        ideals: >-
          A promise is a promise | Everyone deserves a second chance | This town is worth saving |
          The truth matters | Tomorrow can be better | Courage is catching
        affection: >-
          Her little brother | Her grandmother | Her best friend | The stray cat by the station |
          Her team | The family next door
        hostility: >-
          Whoever is stealing the town’s dreams | The thing under the old bridge | The masked stranger |
          The voice in the static | The one who broke the seal | Her shadow’s new master
