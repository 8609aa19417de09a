name: Monsters
type: plot
icon: evil-eyes gold
description: The monster of the week, with its underlings and its attack.
system:
  rows:
    - text: "#monster# is #victim#’s #thing#, grown as tall as a house and bent double under its own weight. It apologises to whatever it treads on. “Could you hold this? Only for ever.”"
      monster: "The #Thing# Colossus"
      foe: "the #Thing# Colossus"
      minion: Stray Splinter
      underling: stray splinter
      minions: stray splinters
      attack: Dead Weight
    - text: "#monster# wears a wig of cobwebs, and bangs the #thing# for order. It is trying #victim#’s case, and wrote the verdict first. “The defence will now be ignored.”"
      monster: "The #Thing# Magistrate"
      foe: "the #Thing# Magistrate"
      minion: Paper Bailiff
      underling: paper bailiff
      minions: paper bailiffs
      attack: Summary Judgement
    - text: "#monster# is a soft, pale crab that has moved into the swollen #thing# and fitted eleven locks. Only the claws come out. “Nobody is in. Nobody is perfectly happy.”"
      monster: "The Hermit #Thing#"
      foe: "the Hermit #Thing#"
      minion: Clinging Limpet
      underling: clinging limpet
      minions: clinging limpets
      attack: Slammed Door
    - text: "#monster# is nine feet of starched apron, wheeling the #thing# in a black pram. It means to put #victim# to bed for good, where nothing can upset #them#. “There, there. No more trying.”"
      monster: Nanny Never-Mind
      foe: Nanny Never-Mind
      minion: Cotton-Wool Lamb
      underling: cotton-wool lamb
      minions: cotton-wool lambs
      attack: Tucked In Tight
    - text: "#monster# is one #thing# repeated a thousand times, nose to tail, in tightening coils. Every argument with it ends where it began. “Yes, but what if? Yes, but what if?”"
      monster: "The #Thing# Serpent"
      foe: "the #Thing# Serpent"
      minion: Little Niggle
      underling: little niggle
      minions: little niggles
      attack: Round and Round
    - text: "#monster# has a striped waistcoat, and the #thing# where its head should be. It is selling off #victim#’s good days at a gabble. “One seventh birthday, hardly used! Who’ll start me?”"
      monster: The Midnight Auctioneer
      foe: the Midnight Auctioneer
      minion: Bidding Glove
      underling: bidding glove
      minions: bidding gloves
      attack: Going Going Gone
    - text: "#monster# drifts overhead like a thundercloud, pouring salt water from every edge. Kindness makes it cry harder. “Don’t look at me. Why is nobody looking at me?”"
      monster: "The Weeping #Thing#"
      foe: "the Weeping #Thing#"
      minion: Puddle Pup
      underling: puddle pup
      minions: puddle pups
      attack: Cloudburst
    - text: "#monster# is a rusty knight with the #thing# bolted to its shield. It has sworn that nobody will hurt #victim# again, so nobody may speak to #them#. “Friends? They are the most dangerous of all.”"
      monster: "Sir #Thing# the Loyal"
      foe: "Sir #Thing# the Loyal"
      minion: Tin Squire
      underling: tin squire
      minions: tin squires
      attack: Unwanted Rescue
    - text: "#monster# is two huge hands, with the #thing# hanging between them in a cat’s cradle. It performs #victim#’s worst moment, doing all the voices. “Again! From where it all goes wrong!”"
      monster: "The #Thing# Puppeteer"
      foe: "the #Thing# Puppeteer"
      minion: Loose Puppet
      underling: loose puppet
      minions: loose puppets
      attack: Pulled Strings
    - text: "#monster# has hatched from the #thing#, and trails the husk. Its wings show the life that #victim# would have had if everything had gone right. “Look how happy. Look closer.”"
      monster: The Moth of Might-Have-Been
      foe: the Moth of Might-Have-Been
      minion: Regret Grub
      underling: regret grub
      minions: regret grubs
      attack: Dust of Yesterday
    - text: "#monster# has split into a grin, and runs on dozens of borrowed table legs. It eats compliments before they can arrive. “Was that meant for #victim#? Delicious.”"
      monster: "The Bottomless #Thing#"
      foe: "the Bottomless #Thing#"
      minion: Crumb Snatcher
      underling: crumb snatcher
      minions: crumb snatchers
      attack: Second Helpings
    - text: "#monster# is a stooping heron in a white coat, with the #thing# in its black bag. It listens to everything through a stethoscope, and sucks in its breath. “Oh dear. How long have you had this hope?”"
      monster: Doctor Worst-Case
      foe: Doctor Worst-Case
      minion: Nagging Symptom
      underling: nagging symptom
      minions: nagging symptoms
      attack: Grave Prognosis
    - text: "#monster# is a black locomotive with the #thing# blazing for a headlamp. It lays its own track, always away from the problem. “We do not stop at Talking It Over! Stand clear!”"
      monster: "The #Thing# Express"
      foe: "the #Thing# Express"
      minion: Runaway Signal
      underling: runaway signal
      minions: runaway signals
      attack: No Stops
    - text: "#monster# wears a china mask with rosy cheeks. Tar leaks from the cracks, and it paints them over as it fights. “Nothing is the matter! Have some more nothing!”"
      monster: "The Smiling #Thing#"
      foe: "the Smiling #Thing#"
      minion: Painted Grin
      underling: painted grin
      minions: painted grins
      attack: Brave Face
    - text: "#monster# has eight knitting-needle legs, and the #thing# for a body. It spins a thread for each thing that #victim# has left unsaid. “Just one more, and then it will hold.”"
      monster: "The #Thing# Spider"
      foe: "the #Thing# Spider"
      minion: Knot Mite
      underling: knot mite
      minions: knot mites
      attack: Tangled Excuse
    - text: "#monster# is a long grey overcoat full of receipts, holding the #thing# as security. It has priced every kindness that #victim# was ever shown. “You didn’t think that those were free?”"
      monster: The Collector of Debts
      foe: the Collector of Debts
      minion: Copper Beetle
      underling: copper beetle
      minions: copper beetles
      attack: Compound Interest
    - text: "#monster# is a waddling mountain with the #thing# jammed in its crater like a cork. It speaks very evenly, and the ground shakes. “I am not angry. Who said that I was angry?”"
      monster: "The #Thing# Volcano"
      foe: "the #Thing# Volcano"
      minion: Hot Cinder
      underling: hot cinder
      minions: hot cinders
      attack: Last Straw
    - text: "#monster# is the #thing# remade in flawless crystal, with a dancer’s poise. It means to replace #victim# with somebody better. “Don’t worry. Nobody will miss the original.”"
      monster: The Improved Version
      foe: the Improved Version
      minion: Polishing Rag
      underling: polishing rag
      minions: polishing rags
      attack: Flawless Finish
    - text: "#monster# swims through the air, all jaw, dangling the #thing# as a glowing lure. It borrows the voice of #ally#. “This way. Everything is all right now. Mind the teeth.”"
      monster: The Angler in the Dark
      foe: the Angler in the Dark
      minion: Lantern Sprat
      underling: lantern sprat
      minions: lantern sprats
      attack: False Dawn
    - text: "#monster# has a scarlet coat and a megaphone mouth, and makes the #thing# jump through hoops. It wants the whole town to come and stare. “Roll up! See #victim# get it wrong!”"
      monster: "The #Thing# Ringmaster"
      foe: "the #Thing# Ringmaster"
      minion: Jeering Clown
      underling: jeering clown
      minions: jeering clowns
      attack: Crack of the Spotlight
    - text: "#monster# is a hole in the world in the shape of #thing.a#, twelve feet high. Whatever it brushes fades to pencil. It is dreadfully shy. “Please carry on as if I had never been.”"
      monster: "The Vanishing #Thing#"
      foe: "the Vanishing #Thing#"
      minion: Grey Smudge
      underling: grey smudge
      minions: grey smudges
      attack: Rubbed Out
    - text: "#monster# is an owl with a hundred eyes, brooding the #thing# like an egg. It foretells small disasters, then causes them. “You will trip. There. It is a burden, being right.”"
      monster: "The Oracle of the #Thing#"
      foe: "the Oracle of the #Thing#"
      minion: Bad Omen
      underling: bad omen
      minions: bad omens
      attack: Told You So
    - text: "#monster# is a painted crate whose handle turns by itself. What bursts out has the #thing# for a face, and never comes on the beat. “Not yet. Not yet. Relax. Not yet.”"
      monster: "The #Thing# Jack-in-the-Box"
      foe: "the #Thing# Jack-in-the-Box"
      minion: Loose Spring
      underling: loose spring
      minions: loose springs
      attack: Any Moment Now
    - text: "#monster# carries the #thing# on its back, on a heap of everything that Minato has put off. Clocks droop as it passes. “We could fight now. But wouldn’t you rather feel ready?”"
      monster: The Tortoise of Tomorrow
      foe: the Tortoise of Tomorrow
      minion: Idle Snail
      underling: idle snail
      minions: idle snails
      attack: Long Delay
