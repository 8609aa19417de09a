name: Victims
type: plot
icon: worried-eyes pop
description: Someone at the academy, what the bunnygirls have taken, and why it is needed by four o’clock.
system:
  rows:
    - text: "Mrs Dollop, the cook, has lost the great fish kettle on the day of the governors’ lunch. She is facing the wall and peeling the same potato. “#line#”"
      victim: Mrs Dollop
      they: she
      them: her
      their: her
      who: the school cook
      thing: fish kettle
      Thing: Fish Kettle
      line: "Let them eat salad. See if I care."
      event: the governors’ lunch
      trouble: every meal is coming out as lettuce
      quirk: whistles at the top of its voice whenever anybody lies
      secret: has been buying the famous fish pie from a shop
      reward: second helpings for life
    - text: "Mr Bodge, the caretaker, has one friend, and it is his floor polisher. It has gone, just before the school inspection. “#line#”"
      victim: Mr Bodge
      they: he
      them: him
      their: his
      who: the caretaker
      thing: floor polisher
      Thing: Floor Polisher
      line: "Her name is Doreen, and she doesn’t like strangers."
      event: the school inspection
      trouble: the floors are so sticky that a whole class is stuck in the hall
      quirk: can only turn left
      secret: waltzes round the hall every night in a tailcoat
      reward: the key to the warm boiler room
    - text: "Mittens, the smallest first-year, has wound a ball of wool nine feet high for the craft fair. Somebody has rolled it away. “#line#”"
      victim: Mittens
      they: she
      them: her
      their: her
      who: the smallest first-year
      thing: ball of wool
      Thing: Ball of Wool
      line: "I’m not crying. I’m planning."
      event: the craft fair
      trouble: everyone’s jumpers are unravelling in the same direction
      quirk: makes anyone with whiskers drop everything and chase it
      secret: runs the school’s entire black market in sardines
      reward: a matching bobble hat each
    - text: "Professor Fizzwick put down her shrinking ray to look for her eyebrows, and now both are missing. She needs it for the science prize. “#line#”"
      victim: Professor Fizzwick
      they: she
      them: her
      their: her
      who: the science mistress
      thing: shrinking ray
      Thing: Shrinking Ray
      line: "It’s perfectly safe, from the next county."
      event: the science prize
      trouble: bits of the building keep turning doll-sized
      quirk: works backwards after a sharp knock
      secret: has never passed a science exam
      reward: "one explosion each, no questions asked"
    - text: "Tabitha Prim, the head girl, has lost the only copy of the rule book, with the prefects’ parade hours away. She is breathing into a paper bag. “#line#”"
      victim: Tabitha Prim
      they: she
      them: her
      their: her
      who: the head girl
      thing: rule book
      Thing: Rule Book
      line: "Somebody is running in a corridor, and I can’t prove it’s wrong."
      event: the prefects’ parade
      trouble: "nothing is forbidden, and the second-years have founded a republic"
      quirk: snaps shut on anyone who forgets to say please
      secret: has an overdue library book
      reward: "one pardon each, for any crime"
    - text: "Coach Bruiser’s whistle vanished in the middle of a warm-up, on the day of the hockey final. She has no other way of expressing herself. “#line#”"
      victim: Coach Bruiser
      they: she
      them: her
      their: her
      who: the games mistress
      thing: whistle
      Thing: Whistle
      line: "Peep. Oh, it’s no good. PEEP."
      event: the hockey final
      trouble: the third form cannot stop doing star jumps
      quirk: makes everyone in earshot drop and do ten press-ups
      secret: cannot catch a ball
      reward: a permanent note excusing them from cross-country
    - text: "Miss Folio, the librarian, cannot lend a book without her date stamp, and a famous author is visiting. She is screaming, very quietly. “#line#”"
      victim: Miss Folio
      they: she
      them: her
      their: her
      who: the librarian
      thing: date stamp
      Thing: Date Stamp
      line: "I want them found, and I want them shelved."
      event: the author’s visit
      trouble: overdue books are flying home in flocks
      quirk: sends whatever it hits back to last Tuesday
      secret: plays the drums in a very loud band
      reward: a full amnesty on library fines
    - text: "Marzipan, the champion sleeper, cannot drop off without her velvet cushion, and the napping championship is today. She has been awake for almost an hour. “#line#”"
      victim: Marzipan
      they: she
      them: her
      their: her
      who: the school’s champion sleeper
      thing: velvet cushion
      Thing: Velvet Cushion
      line: "Is this what mornings are? Who allowed it?"
      event: the napping championship
      trouble: "nobody can get comfortable, and the yowling is dreadful"
      quirk: puts anyone who touches it to sleep for five seconds
      secret: has been doing homework with her eyes shut
      reward: a turn in the best sunbeam
    - text: "Mr Farthing, the bursar, kept the school’s entire fortune in a piggy bank. It is gone, and the audit is this afternoon. “#line#”"
      victim: Mr Farthing
      they: he
      them: him
      their: his
      who: the bursar
      thing: piggy bank
      Thing: Piggy Bank
      line: "Stop looking at things. It wears them out."
      event: the audit
      trouble: "there is a coin slot on every door, tap and chair"
      quirk: squeals and bolts at the sight of a hammer
      secret: spent the roof fund on a gold scratching post
      reward: "a small coin, to be shared"
    - text: "Madame Screech has built the school concert round a forty-minute tuba solo. The tuba has been stolen, and there are two hundred suspects. “#line#”"
      victim: Madame Screech
      they: she
      them: her
      their: her
      who: the music mistress
      thing: tuba
      Thing: Tuba
      line: "They have silenced art! And I had a sandwich in it!"
      event: the school concert
      trouble: "the choir is rehearsing unaccompanied, and the windows are going"
      quirk: sucks instead of blowing on every third note
      secret: wears earplugs to all her own lessons
      reward: excusal from choir
    - text: "Matron treats everything, including broken windows, with one hot-water bottle. It has gone missing on the day of the first-aid display. “#line#”"
      victim: Matron
      they: she
      them: her
      their: her
      who: the terror of the sickroom
      thing: hot-water bottle
      Thing: Hot-Water Bottle
      line: "Without it I shall have to try medicine."
      event: the first-aid display
      trouble: "the whole lower school has hiccups, in time"
      quirk: makes a noise so rude that everyone has to stop and deny it
      secret: faints at the sight of a plaster
      reward: a blank sick note each
    - text: "Pickle has been struck by lightning twice, indoors, and that was with her lucky horseshoe. Now it is gone, and she has a cycling test. “#line#”"
      victim: Pickle
      they: she
      them: her
      their: her
      who: the unluckiest girl in school
      thing: lucky horseshoe
      Thing: Lucky Horseshoe
      line: "I’d stand a bit farther off, if I were you."
      event: Pickle’s cycling test
      trouble: pianos keep falling out of a clear sky
      quirk: attracts anvils
      secret: has been borrowing everybody else’s nine lives
      reward: a promise to sit somewhere else
    - text: "Admiral Bubbles, the school goldfish, has survived eleven years among catgirls by sheer force of character. His toy castle has been seized, hours before his jubilee. He holds up a card: “#line#”"
      victim: Admiral Bubbles
      they: he
      them: him
      their: his
      who: the school goldfish
      thing: toy castle
      Thing: Toy Castle
      line: "THIS MEANS WAR."
      event: the goldfish’s jubilee
      trouble: the plumbing has come out on strike in sympathy
      quirk: "fires a tiny, very accurate cannon at whoever spoke last"
      secret: is the ninth goldfish of that name
      reward: "a medal each, slightly damp"
    - text: "Tibby Small, who runs the school paper, has the scoop of the year for its hundredth issue, and no printing press. She is copying it out by hand, and has done two. “#line#”"
      victim: Tibby Small
      they: she
      them: her
      their: her
      who: the editor of the school paper
      thing: printing press
      Thing: Printing Press
      line: "Hold the front page! No, really, hold it, it’s wet."
      event: the newspaper’s centenary
      trouble: "rumours are going unchecked, and the latest involves a volcano"
      quirk: shouts out a headline about whatever has just happened
      secret: makes up the horoscopes to get her own way
      reward: "the front page, with a flattering photograph"
    - text: "Sir Reginald, the school ghost, is up for his haunting licence and has mislaid his rattling chain. He has been making the noise with his mouth. “#line#”"
      victim: Sir Reginald
      they: he
      them: him
      their: his
      who: the school ghost
      thing: rattling chain
      Thing: Rattling Chain
      line: "Clank. Oh, the indignity. Clank."
      event: the haunting examination
      trouble: a sulking ghost is sighing in every cupboard
      quirk: drifts through walls when nobody is watching it
      secret: "is not dead, only very shy and fond of sheets"
      reward: the answers to every history test
    - text: "Miss Ochre has spent three years carving the founder’s statue out of cheese. The unveiling is today, and there is nothing under the sheet. “#line#”"
      victim: Miss Ochre
      they: she
      them: her
      their: her
      who: the art mistress
      thing: founder’s statue
      Thing: Founder’s Statue
      line: "I could say that it’s modern."
      event: the grand unveiling
      trouble: every mouse in the county has arrived with luggage
      quirk: goes soft and droops in the slightest warmth
      secret: ate the first two versions
      reward: "a portrait each, in cheddar"
    - text: "Gasket built her go-kart from a bath and parts of the school boiler. It has vanished on the morning of the big race. “#line#”"
      victim: Gasket
      they: she
      them: her
      their: her
      who: the captain of the motor club
      thing: go-kart
      Thing: Go-Kart
      line: "They won’t get far. Well, they will. They won’t stop."
      event: the big race
      trouble: "the radiators are stone cold, and everyone is sleeping in one heap"
      quirk: "lurches forward whenever anybody says “stop”"
      secret: gets travel-sick on a rocking chair
      reward: a lift to school every day
    - text: "Dame Velveteen’s school play is nine-tenths storm, and the thunder machine has been taken. She has fainted on three different sofas. “#line#”"
      victim: Dame Velveteen
      they: she
      them: her
      their: her
      who: the drama mistress
      thing: thunder machine
      Thing: Thunder Machine
      line: "Ruined! Was that all right, or shall I go again?"
      event: the school play
      trouble: "everybody is overacting, and cannot stop"
      quirk: goes off whenever anyone says something dramatic
      secret: has only ever played the back half of a horse
      reward: speaking parts
    - text: "Miss Abacus controls her class entirely by laser pointer. Somebody has taken it, on the day of the maths challenge. “#line#”"
      victim: Miss Abacus
      they: she
      them: her
      their: her
      who: the maths mistress
      thing: laser pointer
      Thing: Laser Pointer
      line: "They’re looking at me. They’ve never looked at me before."
      event: the maths challenge
      trouble: a red dot is leading whole classes into the pond
      quirk: makes a red dot that no catgirl can ignore
      secret: counts on her toes
      reward: a week without fractions
    - text: "Biscuit guards the school’s only tin opener, and looked away for one second. There are nine hundred tins to open for the founder’s feast. “#line#”"
      victim: Biscuit
      they: she
      them: her
      their: her
      who: the tuck-shop monitor
      thing: tin opener
      Thing: Tin Opener
      line: "We’ve tried staring at them. We’ve tried shouting."
      event: the founder’s feast
      trouble: starving pupils are dropping tins off the roof
      quirk: brings every cat within a mile at a gallop
      secret: does not like fish
      reward: first pick of the tuck shop
    - text: "Old Mr Thistle has read to his prize marrow every night since April. On the day of the county show, there is only a dent. “#line#”"
      victim: Old Mr Thistle
      they: he
      them: him
      their: his
      who: the gardener
      thing: prize marrow
      Thing: Prize Marrow
      line: "And we’d one chapter to go."
      event: the county show
      trouble: the other vegetables have formed a mob
      quirk: doubles in size when anyone praises it
      secret: has been using a bicycle pump
      reward: the run of the catnip bed
    - text: "Noodle has one duty, and overslept it, and now the school bell is gone. The mayor is coming, and until it rings it is still first period. “#line#”"
      victim: Noodle
      they: she
      them: her
      their: her
      who: the bell monitor
      thing: school bell
      Thing: School Bell
      line: "We’ve had six hours of Latin. People are starting to understand it."
      event: the mayor’s visit
      trouble: "no lesson can end, and the teachers are running out of facts"
      quirk: makes everyone who hears it get up and change places
      secret: has been ringing for lunch a minute earlier every day
      reward: ten minutes off every Friday
    - text: "Miss Atlas is to lead the school trip, and her compass has been pinched. She has been trying to leave the staff room since Monday. “#line#”"
      victim: Miss Atlas
      they: she
      them: her
      their: her
      who: the geography mistress
      thing: compass
      Thing: Compass
      line: "Follow me, girls! This is a cupboard."
      event: the school trip
      trouble: the corridors have given up and lead wherever they like
      quirk: swings round to point at whoever is most guilty
      secret: came to deliver a parcel in her youth and never found the exit
      reward: the back seat of the coach
