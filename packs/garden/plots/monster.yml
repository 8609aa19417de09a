name: Monsters
type: plot
icon: ice-golem summer
description: A new courtier of the Snow Queen, with underlings and an attack.
system:
  rows:
    - text: "#monster# has grown from the rime on the #thing#, and keeps it in a drawer in his chest. He is all drawers, and labels whatever he freezes. “You would only have used it up.”"
      monster: Baron Hoarfrost
      foe: Baron Hoarfrost
      foeThey: he
      foeThem: him
      foeTheir: his
      minion: Frost Clerk
      underling: frost clerk
      minions: frost clerks
      attack: Cold Storage
    - text: "#monster# is thin as a crack in a pond, with the #thing# for the guard of her icicle sword. She takes warmth as a personal insult. “You smiled at me. Name your weapon.”"
      monster: "The #Thing# Duellist"
      foe: "the #Thing# Duellist"
      foeThey: she
      foeThem: her
      foeTheir: her
      minion: Sleet Second
      underling: sleet second
      minions: sleet seconds
      attack: Point of Honour
    - text: "#monster# is a vast, soft snowbank in a nightcap, with the #thing# tucked under one arm. She has never raised her voice. “You look so tired, dear. A little nap won’t hurt.”"
      monster: Lady Eiderdown
      foe: Lady Eiderdown
      foeThey: she
      foeThem: her
      foeTheir: her
      minion: Pillow Drift
      underling: pillow drift
      minions: pillow drifts
      attack: Five More Minutes
    - text: "#monster# is a dragon of blue ice, in whose chest the #thing# beats like a heart. It is heaping up a hoard of warm afternoons. “Mine. That one too. I counted.”"
      monster: "The #Thing# Wyrm"
      foe: "the #Thing# Wyrm"
      foeThey: it
      foeThem: it
      foeTheir: its
      minion: Ice Hatchling
      underling: ice hatchling
      minions: ice hatchlings
      attack: Glacier Breath
    - text: "#monster# has a mane of blown snow, and conducts the blizzard from behind the frozen #thing#. His masterpiece is total silence. “Somebody’s heart is beating. From the top, please.”"
      monster: Maestro Whiteout
      foe: Maestro Whiteout
      foeThey: he
      foeThem: him
      foeTheir: his
      minion: Shivering Fiddler
      underling: shivering fiddler
      minions: shivering fiddlers
      attack: Grand Pause
    - text: "#monster# stalks on scissor legs, wearing the #thing# as a hat. She measures people for the ice that will suit them. “Hold still. No, stiller. No, for ever.”"
      monster: The Queen’s Milliner
      foe: the Queen’s Milliner
      foeThey: she
      foeThem: her
      foeTheir: her
      minion: Pin Sprite
      underling: pin sprite
      minions: pin sprites
      attack: Hatpin Hail
    - text: "#monster# sails an iceberg over dry land, with the #thing# for a figurehead. He roars with laughter and plunders by the degree. “Thirty in the shade? We’ll have the lot!”"
      monster: Captain Pack-Ice
      foe: Captain Pack-Ice
      foeThey: he
      foeThem: him
      foeTheir: his
      minion: Deck Walrus
      underling: deck walrus
      minions: deck walruses
      attack: Broadside of Bergs
    - text: "#monster# rolls along, three storeys high, with the #thing# inside and a tiny Daikoku around it. It talks like a postcard. “Wish you were here! You will be!”"
      monster: "The #Thing# Snow Globe"
      foe: "the #Thing# Snow Globe"
      foeThey: it
      foeThem: it
      foeTheir: its
      minion: Glitter Squall
      underling: glitter squall
      minions: glitter squalls
      attack: Good Hard Shake
    - text: "#monster# is a snow child in a crown too big for him. He hatched from the #thing# this morning, and thinks that it is his birthday present. “I shall tell my aunt! She is the Queen!”"
      monster: Little Prince Chilblain
      foe: Little Prince Chilblain
      foeThey: he
      foeThem: him
      foeTheir: his
      minion: Snow Soldier
      underling: snow soldier
      minions: snow soldiers
      attack: Royal Tantrum
    - text: "#monster# carries the #thing# in antlers as wide as a street. It is grave and gentle, and leaves fall wherever it looks. “Everything rests. Why are you alone so afraid to?”"
      monster: The White Stag
      foe: the White Stag
      foeThey: it
      foeThem: it
      foeTheir: its
      minion: Frost Fawn
      underling: frost fawn
      minions: frost fawns
      attack: Antlers of Midwinter
    - text: "#monster# is a tall thermometer in robes, with the #thing# as his seal of office. He has found that summer was never properly authorised. “Do you have a permit for that sunshine?”"
      monster: Chancellor Zero
      foe: Chancellor Zero
      foeThey: he
      foeThem: him
      foeTheir: his
      minion: Minus Sign
      underling: minus sign
      minions: minus signs
      attack: Final Reduction
    - text: "#monster# turns on one blade, with the #thing# held above her head. She has never fallen, and is terrified of it. “Do not clap. Clapping is warm.”"
      monster: "The #Thing# Ballerina"
      foe: "the #Thing# Ballerina"
      foeThey: she
      foeThem: her
      foeTheir: her
      minion: Skating Swan
      underling: skating swan
      minions: skating swans
      attack: Figure of Eight
    - text: "#monster# has a hat of piped snow and a moustache of two icicles. He is serving summer to the Queen as a pudding, with the #thing# on top. “It needs more regret. Fetch me a knight.”"
      monster: Chef Sorbet
      foe: Chef Sorbet
      foeThey: he
      foeThem: him
      foeTheir: his
      minion: Scullion Penguin
      underling: scullion penguin
      minions: scullion penguins
      attack: Flash Freeze
    - text: "#monster# is a sheet of green light, rising from the #thing# like smoke. She is so lovely that people forget to go indoors. “Keep looking up. You will stop feeling your feet.”"
      monster: Countess Aurora
      foe: Countess Aurora
      foeThey: she
      foeThem: her
      foeTheir: her
      minion: Pale Ribbon
      underling: pale ribbon
      minions: pale ribbons
      attack: Curtain of Night
    - text: "#monster# knits snow from a ball with the #thing# at its centre. Her scarf is already round half the district. “You’ll catch your death. I have knitted it specially.”"
      monster: Old Mother Woolfrost
      foe: Old Mother Woolfrost
      foeThey: she
      foeThem: her
      foeTheir: her
      minion: Dropped Stitch
      underling: dropped stitch
      minions: dropped stitches
      attack: Cast Off
    - text: "#monster# has heaved itself out of the frost on the #thing#, which dangles from one tusk. It remembers when all this was glacier. “Who put a city on my bed?”"
      monster: The Oversleeping Mammoth
      foe: the Oversleeping Mammoth
      foeThey: it
      foeThem: it
      foeTheir: its
      minion: Tusked Snowball
      underling: tusked snowball
      minions: tusked snowballs
      attack: Ice Age Stampede
    - text: "#monster# wears a cloak of sleet, and has the #thing# strapped behind his saddle. He robs people of their sunny days, with beautiful manners. “Your summer or your life, ladies.”"
      monster: The Sleigh Highwayman
      foe: the Sleigh Highwayman
      foeThey: he
      foeThem: him
      foeTheir: his
      minion: Masked Ermine
      underling: masked ermine
      minions: masked ermines
      attack: Stand and Shiver
    - text: "#monster# is flat as a pane, and visible only from the front. She began with ferns on the #thing#, and whatever she paints stops moving. “That look of horror! Keep it just so.”"
      monster: The Window Painter
      foe: the Window Painter
      foeThey: she
      foeThem: her
      foeTheir: her
      minion: Fern of Frost
      underling: fern of frost
      minions: ferns of frost
      attack: Still Life
    - text: "#monster# drips in grey motley, juggling the #thing# with two snowballs. He keeps pretending to melt, for the joy of people’s faces. “Spring is here! No, it isn’t.”"
      monster: The Jester of Thaws
      foe: the Jester of Thaws
      foeThey: he
      foeThem: him
      foeTheir: his
      minion: Slush Puppet
      underling: slush puppet
      minions: slush puppets
      attack: Slip and Fall
    - text: "#monster# is a snow fort on four turret legs, with the #thing# flying where its flag should be. It shouts through its drawbridge. “No visitors! No letters! No hugs!”"
      monster: "The #Thing# Fortress"
      foe: "the #Thing# Fortress"
      foeThey: it
      foeThem: it
      foeTheir: its
      minion: Snowball Sentry
      underling: snowball sentry
      minions: snowball sentries
      attack: Portcullis Drop
    - text: "#monster# is a mountain in armour, with the #thing# pinned on like a medal. She tiptoes and whispers, because any noise sets her off. “Please do not make me come down there.”"
      monster: Dame Avalanche
      foe: Dame Avalanche
      foeThey: she
      foeThem: her
      foeTheir: her
      minion: Rolling Page
      underling: rolling page
      minions: rolling pages
      attack: Slightest Whisper
    - text: "#monster# is a silver fox in a sash, who carries the #thing# on a cushion as proof that he was invited. He is never rude. “We are not invading. We are merely early.”"
      monster: The Ambassador of Winter
      foe: the Ambassador of Winter
      foeThey: he
      foeThem: him
      foeTheir: his
      minion: "Arctic Attaché"
      underling: "arctic attaché"
      minions: "arctic attachés"
      attack: Chilly Reception
    - text: "#monster# is a hood with nobody in it, carrying the #thing# on a pole like a dead lantern. She puts out small warm things one by one, and is sorry for each. “Hush. It was going to go out anyway.”"
      monster: The Candle Snuffer
      foe: the Candle Snuffer
      foeThey: she
      foeThem: her
      foeTheir: her
      minion: Grey Wick
      underling: grey wick
      minions: grey wicks
      attack: Lights Out
    - text: "#monster# is a striding lighthouse of ice, with the #thing# for its lamp. It is guiding the rest of winter in, and talks like a harbour pilot. “Left a bit, Your Majesty. Plenty of room.”"
      monster: The Lantern of the North
      foe: the Lantern of the North
      foeThey: it
      foeThem: it
      foeTheir: its
      minion: Snow Moth
      underling: snow moth
      minions: snow moths
      attack: Pale Beam
    - text: "#monster# is a bird of spun ice, as tall as a tree, nesting on the #thing#. She sings #victim#’s wish so sweetly that others start to share it. “Everybody, now. You know the words.”"
      monster: The Frost Nightingale
      foe: the Frost Nightingale
      foeThey: she
      foeThem: her
      foeTheir: her
      minion: Sleet Starling
      underling: sleet starling
      minions: sleet starlings
      attack: Lullaby in White
    - text: "#monster# wears a veil of frost, and has made the #thing# into a hive. His bees gather warmth from people’s cheeks. “They only sting if you are happy.”"
      monster: The Royal Beekeeper
      foe: the Royal Beekeeper
      foeThey: he
      foeThem: him
      foeTheir: his
      minion: Snow Bee
      underling: snow bee
      minions: snow bees
      attack: White Swarm
    - text: "#monster# rides a cannon of black ice, and uses the #thing# to take aim. Her ears are full of snow, and she thinks that the war is going splendidly. “You surrender? Speak up! Never mind, fire!”"
      monster: The Hailstone Gunner
      foe: the Hailstone Gunner
      foeThey: she
      foeThem: her
      foeTheir: her
      minion: Powder Puffin
      underling: powder puffin
      minions: powder puffins
      attack: Twenty-One Gun Salute
