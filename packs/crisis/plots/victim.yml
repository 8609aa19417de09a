name: Victims
type: plot
icon: worried-eyes gold
description: Someone in Minato, an everyday worry, and the thing that it gets into.
system:
  rows:
    - text: "Hana, 13, is at her fourth school in three years. She packs enough in her lunchbox to share, and eats it alone on the stairs. “#fear#”"
      victim: Hana
      they: she
      them: her
      their: her
      who: "the new girl in class 2B"
      thing: lunchbox
      Thing: Lunchbox
      fear: "Why learn their names? I’ll only be leaving."
      trouble: people are forgetting their neighbours’ names
      sound: the rattle of chopsticks
      truth: "There is a seat saved for you."
      ally: the class monitor
      theirAlly: the class monitor
      clue: "a class seating plan with Hana’s name written in, in ink"
    - text: "Mr Hamano retires on Friday after forty years on the ferry. He has started brushing his captain’s cap twice a day. “#fear#”"
      victim: Mr Hamano
      they: he
      them: him
      their: his
      who: the old ferry pilot
      thing: captain’s cap
      Thing: Captain’s Cap
      fear: "What am I for, after Friday?"
      trouble: buses and boats are stopping halfway and will not go on
      sound: a distant foghorn
      truth: "We still have things to learn from you."
      ally: the ferry’s young deckhand
      theirAlly: the ferry’s young deckhand
      clue: a notebook in which the deckhand has copied down everything Mr Hamano ever said
    - text: "Kenta, 6, has a new sister and has been told to hush eleven times today. He has hidden his toy drum under the bed. “#fear#”"
      victim: Kenta
      they: he
      them: him
      their: his
      who: the boy with the new baby sister
      thing: toy drum
      Thing: Toy Drum
      fear: "They’ve got a new one now."
      trouble: every voice is shrinking to a whisper
      sound: a muffled drumbeat
      truth: "Nobody could ever take your place."
      ally: Kenta’s mother
      theirAlly: his mother
      clue: "a photograph of Kenta, worn soft from being carried in his mother’s purse"
    - text: "Mrs Tachi cannot make the broth the way her late husband did. She stands over the pot with his soup ladle until two every morning. “#fear#”"
      victim: Mrs Tachi
      they: she
      them: her
      their: her
      who: the widow who runs the noodle shop
      thing: soup ladle
      Thing: Soup Ladle
      fear: "I’m forgetting how it tasted."
      trouble: all the food is losing its flavour
      sound: a pot boiling over
      truth: "It is allowed to taste like yours."
      ally: the noodle shop’s oldest customer
      theirAlly: the noodle shop’s oldest customer
      clue: "a recipe card that ends “and then she fixes it when I’m not looking”"
    - text: "Riku, 14, let in the goal that lost the cup. He has taken the football home, and walks to school by the back streets. “#fear#”"
      victim: Riku
      they: he
      them: him
      their: his
      who: the school goalkeeper
      thing: football
      Thing: Football
      fear: "I had one job."
      trouble: everything that people pick up slips through their fingers
      sound: a referee’s whistle
      truth: "You are the reason we reached the final."
      ally: the team captain
      theirAlly: the team captain
      clue: a scorebook with all sixty of Riku’s saves ringed in red
    - text: "Miss Arai has been teaching for three weeks, and spends every break in the stationery cupboard, hugging the register. “#fear#”"
      victim: Miss Arai
      they: she
      them: her
      their: her
      who: the trainee teacher
      thing: register
      Thing: Register
      fear: "They can all tell I’m pretending."
      trouble: grown-ups are forgetting how to do their jobs
      sound: squeaking chalk
      truth: "I understood it when you explained it."
      ally: the worst boy in Miss Arai’s class
      theirAlly: the worst boy in her class
      clue: "a test marked 61, with “my best ever, thanks Miss” on the back"
    - text: "Yui, 12, has come second for the first time. Her report card has been in her shoe locker for nine days. “#fear#”"
      victim: Yui
      they: she
      them: her
      their: her
      who: the girl who always comes top
      thing: report card
      Thing: Report Card
      fear: "If I’m not the clever one, who am I?"
      trouble: marks out of a hundred are appearing over people’s heads
      sound: the scratch of a red pen
      truth: "I was proud of you before you could read."
      ally: Yui’s father
      theirAlly: her father
      clue: "a wobbly clay horse by Yui, aged four, which her father keeps on his desk"
    - text: "Daigo found a letter at the bottom of his postbag, six years late. He has walked past the right door every day since. “#fear#”"
      victim: Daigo
      they: he
      them: him
      their: his
      who: the postman
      thing: postbag
      Thing: Postbag
      fear: "It’s too late to say sorry."
      trouble: everything is arriving a little later than the day before
      sound: a flapping letterbox
      truth: "Late is better than never."
      ally: the old lady at number nine
      theirAlly: the old lady at number nine
      clue: "a card from number nine, thanking the only person who says good morning"
    - text: "Emi, 10, lives at her mother’s until Wednesday and her father’s until Sunday. She has stopped unpacking her suitcase. “#fear#”"
      victim: Emi
      they: she
      them: her
      their: her
      who: the girl with two front-door keys
      thing: suitcase
      Thing: Suitcase
      fear: "If I’d been good, they’d have stayed together."
      trouble: houses are splitting neatly down the middle
      sound: small wheels on cobbles
      truth: "It was never your fault."
      ally: Emi’s big cousin
      theirAlly: her big cousin
      clue: "a birthday plan for Emi, in both her parents’ handwriting"
    - text: "Sota, 15, is to have the family trawler one day, and is sick on a boating lake. He keeps a paintbox hidden under the nets. “#fear#”"
      victim: Sota
      they: he
      them: him
      their: his
      who: the fisherman’s son
      thing: paintbox
      Thing: Paintbox
      fear: "Dad would never forgive me."
      trouble: colours are running off things and down the drains
      sound: a brush tapping on a jar
      truth: "You can choose your own life."
      ally: Sota’s father
      theirAlly: his father
      clue: "one of Sota’s thrown-away sketches, smoothed flat and framed in driftwood"
    - text: "Granny Fumi dusts her telephone every morning. Her son in the capital is very busy, so she never rings first. “#fear#”"
      victim: Granny Fumi
      they: she
      them: her
      their: her
      who: the old lady at the top of the hill
      thing: telephone
      Thing: Telephone
      fear: "I don’t want to be a bother."
      trouble: every call and doorbell is going unanswered
      sound: a ringing in another room
      truth: "I am always glad when it is you."
      ally: Granny Fumi’s son
      theirAlly: her son
      clue: "a ticket to Minato, bought in secret for her birthday"
    - text: "Nao, 14, cracked on the high note in front of the whole school. Now she only mouths the words, behind her music stand. “#fear#”"
      victim: Nao
      they: she
      them: her
      their: her
      who: the choir’s soloist
      thing: music stand
      Thing: Music Stand
      fear: "They’re all still laughing."
      trouble: songs are stopping one note before the end
      sound: "one note, slightly flat"
      truth: "We miss your voice."
      ally: the choir’s pianist
      theirAlly: the choir’s pianist
      clue: "a copy of the solo, written out by hand two notes lower"
    - text: "Mr Goto lost his job a month ago. He still leaves at seven with his briefcase, and feeds the pigeons until six. “#fear#”"
      victim: Mr Goto
      they: he
      them: him
      their: his
      who: the man who sits in the park all day
      thing: briefcase
      Thing: Briefcase
      fear: "I’ll tell them tomorrow."
      trouble: "people can say nothing except that they are fine, thank you"
      sound: two catches snapping shut
      truth: "Come home, and we will work it out."
      ally: Mr Goto’s daughter
      theirAlly: his daughter
      clue: "a note from under his sandwiches that says “We know, Dad. It’s all right”"
    - text: "Chika, 11, said something dreadful to her best friend, Mei. She sleeps with their walkie-talkie switched on, and never presses the button. “#fear#”"
      victim: Chika
      they: she
      them: her
      their: her
      who: one half of the school’s closest pair of friends
      thing: walkie-talkie
      Thing: Walkie-Talkie
      fear: "She has to say it first."
      trouble: "old quarrels are starting up again, word for word"
      sound: a hiss of static
      truth: "I miss you more than I am cross."
      ally: Chika’s best friend Mei
      theirAlly: her best friend Mei
      clue: "the ninth draft of an apology, signed by Mei"
    - text: "Haru, 9, was away at camp when his old dog died. He still fills the dog bowl every morning. “#fear#”"
      victim: Haru
      they: he
      them: him
      their: his
      who: the boy who walks an empty lead
      thing: dog bowl
      Thing: Dog Bowl
      fear: "He waited for me, and I didn’t come."
      trouble: pets are sitting down at front doors and refusing to move
      sound: claws clicking on a floor
      truth: "He knew that you loved him."
      ally: the vet
      theirAlly: the vet
      clue: "a photograph of an old dog, happily asleep on Haru’s jumper"
    - text: "Dr Mori has not had a day off since spring. She sets her alarm clock for eleven minutes and calls that a night. “#fear#”"
      victim: Dr Mori
      they: she
      them: her
      their: her
      who: the town’s only night doctor
      thing: alarm clock
      Thing: Alarm Clock
      fear: "If I stop, it all falls down."
      trouble: nobody can sit down or fall asleep
      sound: a frantic ticking
      truth: "It is our turn to look after you."
      ally: the head nurse
      theirAlly: the head nurse
      clue: a rota on which the whole ward has signed up to cover Dr Mori’s holiday
    - text: "Isamu, 15, has a face that makes first-years hand over their lunch money unasked. He comes in at dawn with a watering can, so that nobody will know who grows the pansies. “#fear#”"
      victim: Isamu
      they: he
      them: him
      their: his
      who: the biggest boy in the school
      thing: watering can
      Thing: Watering Can
      fear: "They’ve already decided what I am."
      trouble: harmless things are growing spikes
      sound: a slow drip
      truth: "I am not afraid of you."
      ally: a very small first-year
      theirAlly: a very small first-year
      clue: "a letter addressed “To whoever does the flowers, can I help?”"
    - text: "Rie, 12, has been called by her twin’s name all her life. Last week she left off her name badge, and nobody noticed. “#fear#”"
      victim: Rie
      they: she
      them: her
      their: her
      who: the quieter of the baker’s twins
      thing: name badge
      Thing: Name Badge
      fear: "I’m just the spare."
      trouble: everyone is starting to look alike
      sound: an echo that comes first
      truth: "I would know you anywhere."
      ally: Rie’s twin
      theirAlly: her twin
      clue: "a list headed “Things Rie can do and I can’t”, four pages long"
    - text: "Mr Shiba’s sweetshop has been in the family for a century, and took two hundred yen yesterday. He opens the cash register just to hear it ring. “#fear#”"
      victim: Mr Shiba
      they: he
      them: him
      their: his
      who: the sweetshop owner
      thing: cash register
      Thing: Cash Register
      fear: "Four generations, and I’m the one who lost it."
      trouble: shutters are rolling down by themselves
      sound: one coin spinning
      truth: "You made this whole town happy."
      ally: the mayor
      theirAlly: the mayor
      clue: a jar of coins from grown-ups who were once let off ten yen
    - text: "Aoi, 14, is on nine committees because she cannot say no. Her clipboard now has a second list, of the lists. “#fear#”"
      victim: Aoi
      they: she
      them: her
      their: her
      who: the class president
      thing: clipboard
      Thing: Clipboard
      fear: "They only like me when I’m useful."
      trouble: people are agreeing to anything that they are asked
      sound: pages turning very fast
      truth: "You can say no, and we will still like you."
      ally: the vice-president
      theirAlly: the vice-president
      clue: "an invitation for Aoi that says “Bring nothing. Organise nothing”"
    - text: "Tomo, 11, has told everyone that he is a champion cyclist. The class ride is on Sunday, and his bicycle still has its stabilisers. “#fear#”"
      victim: Tomo
      they: he
      them: him
      their: his
      who: the only boy in his year who cannot ride a bike
      thing: bicycle
      Thing: Bicycle
      fear: "If they find out, I’ll have nobody."
      trouble: "small fibs are coming true, at enormous size"
      sound: a wobbling bell
      truth: "We would rather have the real you."
      ally: Tomo’s friend Jun
      theirAlly: his friend Jun
      clue: "a note from Jun: “Car park, 6 a.m. I’ll hold the saddle. Won’t tell”"
    - text: "Saki, 8, has always shared a room with her sister, who leaves for college on Monday. She has sworn that she is too old for the night light. “#fear#”"
      victim: Saki
      they: she
      them: her
      their: her
      who: the girl whose sister is leaving for college
      thing: night light
      Thing: Night Light
      fear: "She can’t wait to get away from me."
      trouble: shadows are staying put when the lights come on
      sound: a switch clicking on and off
      truth: "I am scared too, and I will ring every night."
      ally: Saki’s sister
      theirAlly: her sister
      clue: "a packing list that begins “1. Saki’s drawing of us”"
    - text: "Mrs Kudo once let the boats go out on a morning that turned bad. Everyone came home, but she has tapped her barometer every ten minutes since. “#fear#”"
      victim: Mrs Kudo
      they: she
      them: her
      their: her
      who: the harbourmaster
      thing: barometer
      Thing: Barometer
      fear: "Next time I’ll get someone drowned."
      trouble: small storms are following people indoors
      sound: a rising wind
      truth: "We trust you, even when the sea is wrong."
      ally: the oldest skipper in port
      theirAlly: the oldest skipper in port
      clue: "a logbook page that reads “Steered home by Kudo’s lamp. She stood there all night”"
