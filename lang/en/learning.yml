MH:
  Tour:
    Accept: Show me
    Decline: No, thanks
    Start: Tour of the board
    player:
      Offer: Is this your first battle? A short tour shows you how to take a turn.
      Title: Your first turn
      turn:
        title: Whose turn it is
        text: The top of the board names the round and whoever is acting. When the board is closed, a notice tells you of your turn.
      field:
        title: The field
        text: Your side is on the left, and the enemy is on the right. Under each face is how she is holding up.
        garden: You are on the left. Everyone else, friend or foe, stands at her range from you. Drive reaches close range, and Heart reaches long. The arrows on a token use your move.
      actions:
        title: What you can do
        text: On your turn, your moves are here. Press one, and then press its target. A dashed button tells you why it cannot be used.
        garden: First press the foe whom you want. The dashed outline marks your target, and an attack goes to her at once. Powers cost warmth, and you regain 1 each turn.
        catgirl: On your turn, your moves are here. Press one, choose its target in the window that opens, and press Roll.
      answers:
        title: When you are attacked
        text: A question appears under the field, and on the attack’s card in chat. Each button shows what it would do. Standing orders can answer for you.
        garden: Your defence is rolled for you. When you have a choice, such as to shield a friend, a question appears under the field and on the attack’s card in chat.
        catgirl: A hit lands by itself, and its card in chat shows what your armour and your save did.
      end:
        title: Ending your turn
        text: On your turn, End turn appears here. If you misclick, press Undo on your card in chat. By keyboard, Alt+N ends your turn, and Alt+A goes to whatever is waiting for you.
      safety:
        title: The X-card
        text: Press this to leave something out of the story. Nobody is told who pressed it.
    gm:
      Offer: Is this your first battle? A short tour shows you how to run it.
      Title: Your first battle
      cast:
        title: Who is fighting
        text: Add the party and some foes here, or drop them on the board. A battle’s link in an episode does this for you.
      fit:
        title: Fit it to your table
        text: Fit to the party changes this battle’s foes until it is as hard as you ask. Use it when you have more or fewer than four players.
      autopilot:
        title: Let the foes play themselves
        text: With this on, the foes take their own turns and you tell the story. It waits whenever a player has a choice, and Undo pauses it.
      field:
        title: The field
        text: Press anyone to see her moves at the foot of the board. You can act for her, and overrule any refusal.
        garden: Press a name along the top to see the ranges from her, and her moves at the foot of the board. Press a token to make it her target. You can overrule any refusal.
        catgirl: The moves of whoever is acting are at the foot of the board. You can act for her, and overrule any refusal.
      show:
        title: The show
        text: Choose a backdrop and music here, or turn the movement and the sound down.
      begin:
        title: Begin, and end
        text: Begin the battle when everyone has taken her place. When one side is beaten, End the battle clears its foes away.
  Terms:
    crisis: >-
      Charaloss: The roll that a heroine makes at 0 HP. If it comes to less than her SP, she falls into darkness. |
      Direct hit / Direct value: A monster’s attack that beats her armour’s direct value goes past the armour, and takes half its damage from HP. |
      Crisis Act / Crisis Acts: A moment of peril that earns CP and adds SP. She has seven a session. |
      Crisis Ability / Crisis Abilities: A power that is paid for with CP. |
      CP: Crisis Points. Crisis Acts earn them, and they buy boosts, comebacks and the finisher. Those earned become experience. |
      SP / Shadow: Shadow Points. Crisis Acts add them, and the more she has, the harder it is to resist charaloss. |
      AP: Armour Points. Each part of her armour has its own, and breaks at 0. They come back only with a rest or a spare set. |
      MP: Magic Points, which pay for spells. They refill at the start of every round. |
      HP: Hit Points. At 0 she is out of the fight. |
      IV: Initiative Value. The highest acts first. |
      Full action: The main thing that she does on her turn, such as an attack. |
      Half action: The small thing that she may do besides, such as moving or shaking off a status. |
      Emotions / Ideals / Affection / Hostility: What she cares about. Each rank can add a die to her charaloss roll. |
      Seals / Seal: A lasting mark, with a drawback and a gift, left by an SP track that reached 10. |
      Physical Attribute: How much equipment she can use at once. |
      Magical Attribute: It adds to her MP.
    garden: >-
      Warmth: What her powers cost. Her Heart is the most that she can hold, and she regains 1 each turn. |
      Drive: Her dice for hand-to-hand attacks, her own defence and physical tasks. |
      Successes / Success: Each d10 that shows 6 or more. |
      Staggering: At 0 HP she can still act. |
      Incapacitated: From −1 to −5 HP she cannot act, but a friend can heal her. |
      Detransformed: Below −5 HP she is her everyday self again, and out of the fight. |
      Seed Jewel: The thing that she transforms with. |
      Heart: Her dice for magic, and the size of her pool of warmth. |
      HP: Hit Points. She regains 1 each turn, and is incapacitated below 0.
    catgirl: >-
      BOD: Her strength and toughness. She rolls it to save against an attack. |
      Real damage: Under realistic violence, the damage that lasts past the scene and can kill. |
      Cannon fodder: Robots, ninja and the like, who can really be destroyed. |
      Talents / Talent: Something that she is good at. Its rating is added to her roll. |
      Gadgets / Gadget: A thing that she carries. Most are rolled with a talent. |
      Save: An Average BOD check, which halves an attack’s damage. |
      HP: Hit Points. At 0 or less she is out of action.
