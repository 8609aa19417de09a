name: Victims
type: plot
icon: worried-eyes summer
description: Someone in Daikoku, a wish that the Snow Queen has heard, and the thing that her frost gets into.
system:
  rows:
    - text: "Natsu, 10, loses her best friend to another city on the last day of the holidays. She will not open the bug cage that they filled together. “#line#”"
      victim: Natsu
      they: she
      them: her
      their: her
      who: the girl whose best friend is moving away
      thing: bug cage
      Thing: Bug Cage
      line: "If I don’t say goodbye, she can’t go."
      wish: that the holidays would never end
      trouble: every calendar is frozen to the same page
      memory: two girls chasing fireflies along a ditch
      truth: "Far away is not the same as gone."
      ally: Natsu’s best friend
      theirAlly: her best friend
      thaw: help her to write the first letter
    - text: "Mr Hirose’s hands have begun to shake. He has made one last firework, his best, and cannot bear to light it. “#line#”"
      victim: Mr Hirose
      they: he
      them: him
      their: his
      who: the old firework maker
      thing: firework
      Thing: Firework
      line: "Sixty years, and it’s over in four seconds."
      wish: that one beautiful thing would last
      trouble: "flames are standing still, and giving no heat"
      memory: "a boy on his father’s shoulders, gaping at a green chrysanthemum of fire"
      truth: "People remember those four seconds all their lives."
      ally: Mr Hirose’s apprentice
      theirAlly: his apprentice
      thaw: ask him to teach them how it is made
    - text: "Kaito, 17, has hurt his shoulder, and the team is winning without him. He listens to the games in his room, wearing his baseball glove. “#line#”"
      victim: Kaito
      they: he
      them: him
      their: his
      who: the school’s star pitcher
      thing: baseball glove
      Thing: Baseball Glove
      line: "I keep hoping they’ll lose."
      wish: that nobody would play without him
      trouble: "balls are stopping in mid-air, furred with frost"
      memory: a muddy team sharing one watermelon after losing twelve to nil
      truth: "We want you there, even if you never throw again."
      ally: the team’s catcher
      theirAlly: the team’s catcher
      thaw: "get him to cheer, just once"
    - text: "Mrs Ando has not spoken to her sister since their mother’s funeral. They both wanted the wind chime, and she got it. “#line#”"
      victim: Mrs Ando
      they: she
      them: her
      their: her
      who: the keeper of the corner tea shop
      thing: wind chime
      Thing: Wind Chime
      line: "I won, so why can’t I bear the sound?"
      wish: that everything would be quiet
      trouble: "bells and voices are freezing, and dropping in the street"
      memory: two small sisters asleep on a veranda
      truth: "I never wanted it as much as I want you back."
      ally: Mrs Ando’s sister
      theirAlly: her sister
      thaw: dial the number and hand her the telephone
    - text: "Shun, 8, has spent the whole holiday alone in the flat while his mother works. His picture diary is due on Monday, and is blank. “#line#”"
      victim: Shun
      they: he
      them: him
      their: his
      who: the boy who is behind with his holiday diary
      thing: picture diary
      Thing: Picture Diary
      line: "Nothing happened to me."
      wish: that nobody else had a summer either
      trouble: holiday photographs are turning white
      memory: a mother and son eating ice lollies on a fire escape at midnight
      truth: "The small days count too."
      ally: Shun’s mother
      theirAlly: his mother
      thaw: give him one adventure worth drawing
    - text: "Officer Baba has stood at the crossroads through nineteen days of heatwave. Yesterday he shouted at a lost child, and now he sits in his box with the electric fan. “#line#”"
      victim: Officer Baba
      they: he
      them: him
      their: his
      who: the traffic policeman
      thing: electric fan
      Thing: Electric Fan
      line: "I used to be a nice man."
      wish: that he could keep cool for ever
      trouble: tempers are cooling until nobody cares about anything
      memory: a young policeman carrying ducklings over the road in his hat
      truth: "One bad day is not who you are."
      ally: the lost child from the crossroads
      theirAlly: the lost child from the crossroads
      thaw: help him to say sorry
    - text: "Mio, 11, went under a wave last year and has had a sick note ever since. Her rubber ring is still blown up, with last summer’s breath. “#line#”"
      victim: Mio
      they: she
      them: her
      their: her
      who: the girl who sits out every swimming lesson
      thing: rubber ring
      Thing: Rubber Ring
      line: "I just don’t feel like it today."
      wish: that water would hold still
      trouble: "taps, ponds and fountains are freezing solid"
      memory: a toddler shrieking with joy in a paddling pool
      truth: "You can be frightened and go one step."
      ally: the swimming teacher
      theirAlly: the swimming teacher
      thaw: "paddle with her, ankle deep"
    - text: "Grandpa Jiro has sold his melon field to a car park. He goes back each evening to explain it to the scarecrow. “#line#”"
      victim: Grandpa Jiro
      they: he
      them: him
      their: his
      who: the last farmer inside the ring road
      thing: scarecrow
      Thing: Scarecrow
      line: "Let nothing grow there, if it can’t be mine."
      wish: that nothing would ever grow again
      trouble: fruit is turning to glass on the stalls
      memory: a whole street spitting melon seeds off a cart
      truth: "What you planted is growing in other gardens."
      ally: Grandpa Jiro’s granddaughter
      theirAlly: his granddaughter
      thaw: ask him to plant one seed in a cup
    - text: "Reina, 16, danced perfectly last year, and everyone expects it again. She has practised until the paper fan blistered her hand. “#line#”"
      victim: Reina
      they: she
      them: her
      their: her
      who: the lead dancer of the festival
      thing: paper fan
      Thing: Paper Fan
      line: "I can only get worse from here."
      wish: that it could always be last year
      trouble: people are freezing in their most flattering poses
      memory: "a little girl dancing the wrong way round the drum tower, delighted"
      truth: "You used to do this for fun."
      ally: Reina’s old dancing teacher
      theirAlly: her old dancing teacher
      thaw: "dance with her, very badly"
    - text: "Mr Noda has pedalled his ice-cream cart for thirty years, but the children stay indoors now. He rings his handbell down empty streets. “#line#”"
      victim: Mr Noda
      they: he
      them: him
      their: his
      who: the ice-cream seller
      thing: handbell
      Thing: Handbell
      line: "Nobody would notice if I stopped."
      wish: that the children would have to come out
      trouble: "front doors are icing open, and snow is blowing in"
      memory: a queue of sunburnt children right round the block
      truth: "You are the sound of summer to us."
      ally: a bus driver who was once his best customer
      theirAlly: a bus driver who was once his best customer
      thaw: gather a queue
    - text: "Nanami, 9, is getting better, but too slowly for this summer. Her new straw hat hangs on the drip stand with its label on. “#line#”"
      victim: Nanami
      they: she
      them: her
      their: her
      who: the girl in the hospital window
      thing: straw hat
      Thing: Straw Hat
      line: "Everyone’s having it without me."
      wish: that summer would wait until she was well
      trouble: flowers are closing up into buds of ice
      memory: "a family picnic, with a hat bowling away down the hill"
      truth: "We are saving the best day for you."
      ally: Nanami’s brother
      theirAlly: her brother
      thaw: bring her something that smells of outdoors
    - text: "Takumi, 19, failed his entrance exams, and his friends send postcards from university. He lives behind drawn curtains, under a desk lamp. “#line#”"
      victim: Takumi
      they: he
      them: him
      their: his
      who: the student who is resitting his exams
      thing: desk lamp
      Thing: Desk Lamp
      line: "I’ll go out when I’ve earned it."
      wish: that the sun would stop tempting him
      trouble: dusk is coming an hour earlier each day
      memory: "five friends on three bicycles, racing to the sea"
      truth: "You do not have to earn an afternoon."
      ally: Takumi’s old classmate
      theirAlly: his old classmate
      thaw: make him take ten minutes off
    - text: "Mrs Imai’s last child moved out in June. She still fills the rice cooker for five. “#line#”"
      victim: Mrs Imai
      they: she
      them: her
      their: her
      who: the mother whose youngest has left home
      thing: rice cooker
      Thing: Rice Cooker
      line: "The house stays so tidy."
      wish: that children would never grow up
      trouble: children are being snowed into their bedrooms
      memory: "a loud supper, with everyone reaching at once"
      truth: "I could leave because you made me brave."
      ally: Mrs Imai’s youngest son
      theirAlly: her youngest son
      thaw: ask whether they can stay for dinner
    - text: "Goro has been asked to hand the great drum to someone younger. He has hidden one drumstick up his sleeve. “#line#”"
      victim: Goro
      they: he
      them: him
      their: his
      who: the festival’s big drummer
      thing: drumstick
      Thing: Drumstick
      line: "She’s better than me. That’s what I can’t forgive."
      wish: that nobody would come after him
      trouble: music is slowing to one beat a minute
      memory: an old drummer lifting a small boy up to reach
      truth: "Everything I play, I learned from watching you."
      ally: the new drummer
      theirAlly: the new drummer
      thaw: beat a rhythm wrongly until he has to show them
    - text: "Suzu, 6, won a goldfish on Saturday, and it died on Tuesday. She has washed the goldfish bowl and put it on a high shelf. “#line#”"
      victim: Suzu
      they: she
      them: her
      their: her
      who: the girl who won a goldfish
      thing: goldfish bowl
      Thing: Goldfish Bowl
      line: "I’m not going to like anything else."
      wish: that she would never be fond of anything
      trouble: people are putting down their favourite things and walking off
      memory: a flash of orange in a paper scoop
      truth: "It hurts because it was lovely."
      ally: the man from the goldfish stall
      theirAlly: the man from the goldfish stall
      thaw: hold a proper funeral
    - text: "Miss Kondo promised sunshine for the city’s sports day, and it hailed. She hides under her umbrella now, even indoors. “#line#”"
      victim: Miss Kondo
      they: she
      them: her
      their: her
      who: the television weather forecaster
      thing: umbrella
      Thing: Umbrella
      line: "I just want to be right."
      wish: that every day would be the same
      trouble: the same snow is falling at the same minute every hour
      memory: a girl dancing in a thunderstorm that nobody predicted
      truth: "We like a surprise now and then."
      ally: the studio’s cameraman
      theirAlly: the studio’s cameraman
      thaw: "get her to say “I don’t know” and laugh"
    - text: "Luca, 15, is the funniest boy in his school at home. Here he has a phrase book, and people are very patient. “#line#”"
      victim: Luca
      they: he
      them: him
      their: his
      who: the exchange student
      thing: phrase book
      Thing: Phrase Book
      line: "In this language I am nobody."
      wish: that everyone knew how it felt
      trouble: words are coming out as clouds of blank frost
      memory: "a long table under a vine, with everyone laughing"
      truth: "We want to hear it, however long it takes."
      ally: the boy whose room Luca shares
      theirAlly: the boy whose room Luca shares
      thaw: learn one joke in his language
    - text: "Mr Sano’s old father no longer knows him. He takes the same camera to the care home every Sunday, hoping to catch a look of recognition. “#line#”"
      victim: Mr Sano
      they: he
      them: him
      their: his
      who: the neighbourhood photographer
      thing: camera
      Thing: Camera
      line: "Every week there’s less of him."
      wish: that nothing more could be lost
      trouble: "people are stopping in mid-step, like photographs"
      memory: a father steadying a boy’s hands on a first camera
      truth: "He is happy when you come, even without your name."
      ally: the nurse at the care home
      theirAlly: the nurse at the care home
      thaw: "take a picture with him in it, for once"
    - text: "Ayame, 13, has minded four small brothers all summer. She packs the picnic basket, wipes the faces, and has not once had a go on the swings. “#line#”"
      victim: Ayame
      they: she
      them: her
      their: her
      who: the eldest of five
      thing: picnic basket
      Thing: Picnic Basket
      line: "I wish they’d all just stop."
      wish: that she could have five minutes’ peace
      trouble: small children are falling asleep in drifts of warm snow
      memory: an only child being swung between two parents
      truth: "You are allowed to be a child too."
      ally: Ayame’s father
      theirAlly: her father
      thaw: "carry everything for her, and let her play"
    - text: "Old Tetsu has built the district’s float with the same three friends for fifty years. This year he is the only one left, and the mallet lies where it fell. “#line#”"
      victim: Old Tetsu
      they: he
      them: him
      their: his
      who: the builder of the festival float
      thing: mallet
      Thing: Mallet
      line: "It takes four to lift the beam."
      wish: that there would be no festival without them
      trouble: lanterns and bunting are shattering like sugar
      memory: four young fools asleep under a half-built float
      truth: "There are new hands, if you will have them."
      ally: the captain of the school woodwork club
      theirAlly: the captain of the school woodwork club
      thaw: help him to lift the beam
    - text: "Nene, 7, had a stamp for every morning of the park exercises, until she overslept. She sits by the radio with a gap in her card. “#line#”"
      victim: Nene
      they: she
      them: her
      their: her
      who: the girl who never misses morning exercises
      thing: radio
      Thing: Radio
      line: "It’s all spoiled now."
      wish: that yesterday would come back
      trouble: "the morning frost is lasting all day, and the clocks slip backwards"
      memory: a whole park of neighbours stretching in the early sun
      truth: "We missed you, and there is tomorrow."
      ally: the old man who does the stamps
      theirAlly: the old man who does the stamps
      thaw: own up to things that they have spoiled
    - text: "Mrs Ono makes friends with every family that stays, and every Saturday they leave. In winter she reads the guest book aloud. “#line#”"
      victim: Mrs Ono
      they: she
      them: her
      their: her
      who: the keeper of the seaside inn
      thing: guest book
      Thing: Guest Book
      line: "They always say they’ll write."
      wish: that nobody could ever leave
      trouble: the roads out of town are closing with snow
      memory: a porch heaped with sandy shoes
      truth: "We talk about you all year."
      ally: a guest who has come for twenty summers
      theirAlly: a guest who has come for twenty summers
      thaw: invite her to be somebody’s guest
