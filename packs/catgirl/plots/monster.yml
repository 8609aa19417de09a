name: Rivals
type: plot
icon: rabbit pop
description: A bunnygirl from across the road, with her contraption and her cannon fodder.
system:
  rows:
    - text: "#monster# is three feet tall, and drives #device#, which is thirty. The #thing# is wired in where the brakes should be. “Who’s an ickle bunny NOW?”"
      monster: Nutmeg Overdrive
      foe: Nutmeg
      device: the Stomp-o-Matic
      minion: Wind-Up Boot
      underling: wind-up boot
      minions: wind-up boots
      attack: Big Stomp
      motive: is sick of being called cute
    - text: "#monster# reclines on #device#, which has eight white-gloved arms and carries the #thing# on a salver. She has staff to do her gloating. “Laugh at them, would you? Nastily.”"
      monster: Lady Lettice Lop
      foe: Lettice
      device: the Butler Engine
      minion: Clockwork Footman
      underling: clockwork footman
      minions: clockwork footmen
      attack: Silver Service
      motive: "has never been told no, and wants to see what it is like"
    - text: "#monster#, aged twelve, has goggles on her goggles. She has built #device# round the #thing#, and it puts long ears on whatever it hits. “They called me mad! It was in my report!”"
      monster: Dr Parsnip
      foe: Dr Parsnip
      device: the Bunnifier
      minion: Failed Experiment
      underling: failed experiment
      minions: failed experiments
      attack: Ear Ray
      motive: needs a science project by tomorrow
    - text: "#monster# has a cape, a wand, and #device#, which is six feet across. She keeps producing the #thing# from it when she means to produce doves. “Is THIS your card? Well, is this your anvil?”"
      monster: Bramble the Magnificent
      foe: Bramble
      device: the Bottomless Hat
      minion: Cardboard Knave
      underling: cardboard knave
      minions: cardboard knaves
      attack: Sawn in Half
      motive: has been pulled out of one hat too many
    - text: "#monster# commands #device#, with the #thing# lashed to the turret. She has no indoor voice, and always surfaces in the wrong place. “THIS IS A STEALTH OPERATION!”"
      monster: Sergeant Radish
      foe: Radish
      device: the Burrowing Tank
      minion: Tin Recruit
      underling: tin recruit
      minions: tin recruits
      attack: Turnip Barrage
      motive: has misread an order to fetch some milk
    - text: "#monster# pedals #device# ten feet up, trailing the #thing# on a string. She does appalling damage without noticing. “Oh, are we enemies? How nice. Mind the lightning.”"
      monster: Meringue Drift
      foe: Meringue
      device: the Cloud Bicycle
      minion: Rubber Thundercloud
      underling: rubber thundercloud
      minions: rubber thunderclouds
      attack: Scattered Showers
      motive: "has forgotten why, but it seemed important"
    - text: "#monster# wears pinstripes and drives #device#, a claw machine on wheels, with the #thing# as top prize. She invoices for every blow. “That scream was copyright.”"
      monster: Penny Warren
      foe: Penny
      device: the Repossessor
      minion: Robot Bailiff
      underling: robot bailiff
      minions: robot bailiffs
      attack: Hidden Charges
      motive: wants the catgirls’ school for a car park
    - text: "#monster#, whose real name is Daisy, plays #device#, with the #thing# stuffed in its biggest pipe. She dyes her ears black. “Tremble, mortals. I have to be home by six.”"
      monster: Nightshade Flopsworth
      foe: Nightshade
      device: the Organ of Doom
      minion: Skeleton Chorister
      underling: skeleton chorister
      minions: skeleton choristers
      attack: Chord of Despair
      motive: wants somebody to read her poems
    - text: "#monster# has bolted the #thing# to #device#, and is only at ground level for a word at a time. “You’ll!” Boing. “Never!” Boing. “Catch!”"
      monster: Turbo Turnip
      foe: Turbo
      device: the Rocket Pogo
      minion: Crash-Test Dummy
      underling: crash-test dummy
      minions: crash-test dummies
      attack: Re-entry
      motive: was dared to
    - text: "#monster# has a tall hat with ear holes, and believes that the #thing# is the missing ingredient for #device#. She tastes the ammunition. “More pepper. FIRE!”"
      monster: Chef Julienne
      foe: Julienne
      device: the Soup Cannon
      minion: Gingerbread Guard
      underling: gingerbread guard
      minions: gingerbread guards
      attack: Scalding Review
      motive: cannot forgive a catgirl who asked for ketchup
    - text: "#monster# has dimples, a basket of muffins, and #device#, which has the #thing# for a heart and far too many arms. “We’re all going to get along. Fire the muffins.”"
      monster: Poppet Goodpaw
      foe: Poppet
      device: the Friendship Machine
      minion: Clockwork Teddy
      underling: clockwork teddy
      minions: clockwork teddies
      attack: Compulsory Handshake
      motive: "wants both schools to be friends, or else"
    - text: "#monster# is a mistress of disguise whose ears always stick out. She drives #device#, with the #thing# plainly visible in it. “You are mistaken. I am a Belgian dentist.”"
      monster: Agent Endive
      foe: Endive
      device: the Suspicious Hedge
      minion: Shrub Ninja
      underling: shrub ninja
      minions: shrub ninja
      attack: Surprise Topiary
      motive: needs one more mission for her spying badge
    - text: "#monster# sails #device# on pram wheels, with the #thing# for a figurehead. She wears two eyepatches, for extra menace. “Avast! Is that them? Point me at them!”"
      monster: Captain Blackcurrant
      foe: Blackcurrant
      device: the Land Galleon
      minion: Skeleton Deckhand
      underling: skeleton deckhand
      minions: skeleton deckhands
      attack: Full Broadside
      motive: "gets seasick, and has to plunder something"
    - text: "#monster# arrives on #device#, in a blizzard of glitter, with the #thing# spinning overhead like a mirror ball. She takes screams as applause. “This next one’s called Surrender!”"
      monster: Sorrel Spotlight
      foe: Sorrel
      device: the Walking Stage
      minion: Robot Roadie
      underling: robot roadie
      minions: robot roadies
      attack: Key Change
      motive: sold only four tickets for her concert
    - text: "#monster# powers #device# with the #thing#. It goes back just far enough for her to spoil people’s sentences. “Yes I will. Oh, sorry. First you say that I’ll never get away with it.”"
      monster: Tansy Tick-Tock
      foe: Tansy
      device: the Five-Second Time Machine
      minion: Spare Tuesday
      underling: spare Tuesday
      minions: spare Tuesdays
      attack: Hit You Earlier
      motive: is trying to undo something that she said at breakfast
    - text: "#monster# works #device#, which has swallowed the #thing#. It is built for two and nobody would join her, so she runs between the ends. “Roar! Hang on. Swish!”"
      monster: Fern Frontlegs
      foe: Fern
      device: the Pantomime Dragon
      minion: Sock-Puppet Horror
      underling: sock-puppet horror
      minions: sock-puppet horrors
      attack: Both Ends at Once
      motive: wants the lead in a play for once
    - text: "#monster# runs inside #device#, a hamster wheel that flattens walls. She is using the #thing# as a weight. “Feel the burn! No, that’s the curtains!”"
      monster: Marigold Muscles
      foe: Marigold
      device: the Exercise Engine
      minion: Walking Dumbbell
      underling: walking dumbbell
      minions: walking dumbbells
      attack: Leg Day
      motive: "thinks that catgirls sleep too much, and is only trying to help"
    - text: "#monster# has confiscated the #thing# as a hazard and built it into #device#, the most dangerous machine ever made. She wears three helmets. “This is for your own good. Duck.”"
      monster: Inspector Kale
      foe: Kale
      device: the Safety Enforcer
      minion: Traffic-Cone Robot
      underling: traffic-cone robot
      minions: traffic-cone robots
      attack: Protective Padding
      motive: "once got a paper cut, and has sworn that it will never happen again"
    - text: "#monster# jingles with bangles at the reins of #device#, and gazes into the #thing# for want of a crystal ball. “I see a tall, dark wardrobe. It is directly above you.”"
      monster: Madame Celery
      foe: Celery
      device: "the Séance Wagon"
      minion: Bedsheet Spook
      underling: bedsheet spook
      minions: bedsheet spooks
      attack: Unforeseen Wallop
      motive: "predicted a disaster for today, and hates to be wrong"
    - text: "#monster# is still assembling #device#, and has used the #thing# in place of part F. She apologises constantly. “Could you hold this? Thanks. Now, prepare to be crushed.”"
      monster: Butterbean Bungle
      foe: Butterbean
      device: the Flat-Pack Destroyer
      minion: Leftover Screw
      underling: leftover screw
      minions: leftover screws
      attack: Step Fourteen
      motive: will be expelled unless one of her schemes works
    - text: "#monster# has declared independence, and rules from #device#, with the #thing# as her crown jewels. Her crown came out of a cracker. “Shoes off before you storm us!”"
      monster: Queen Chicory the First
      foe: Chicory
      device: the Bouncy Fortress
      minion: Inflatable Knight
      underling: inflatable knight
      minions: inflatable knights
      attack: Royal Rebound
      motive: lost the election for class monitor
    - text: "#monster# wears a mask and rubber gloves, and rides #device#. The #thing# can be heard rattling in the bag. “Nothing personal. You’re just all so, so, ATCHOO!”"
      monster: Cress Nibbleton
      foe: Cress
      device: the Mega-Vacuum
      minion: Dust-Bunny Horror
      underling: dust-bunny horror
      minions: dust-bunny horrors
      attack: Crevice Tool
      motive: is allergic to cats
    - text: "#monster# swoops about on the crane of #device#, and has cast the #thing# as her star. She thinks that the catgirls are extras. “Lovely! Now again, but explode sooner.”"
      monster: Director Alfalfa
      foe: Alfalfa
      device: the Disaster Camera
      minion: Stunt Zombie
      underling: stunt zombie
      minions: stunt zombies
      attack: Take Two
      motive: has a film to finish and no money for effects
    - text: "#monster# meditates on top of #device#, a whirl of wooden fists, with the #thing# balanced on her head. Her proverbs need work. “The river does not. Think about it.”"
      monster: Sage Quietpaw
      foe: Sage
      device: the Automatic Dojo
      minion: Bargain Ninja
      underling: bargain ninja
      minions: bargain ninja
      attack: Thousand Thumps
      motive: has been waiting all year for a worthy opponent
