name: Twists
type: plot
icon: whirlwind summer
description: What comes out between the two battles, and the choice that it gives.
system:
  rows:
    - text: "#victim# signed a contract, wishing #wish#. It is quite legal, and only #they# can tear it up. #they.capitalize# might, if the knights #thaw#."
    - text: "#monster# is melting in the heat, and hiding it. The knights can stall, which costs #foeThem# 2 HP and them ten minutes on the clock, or strike now and spare #crowd# the cold."
    - text: "The ice is powered by one memory: #memory#. Shattering it would be quick, and #victim# would lose it for good. Thawing it takes a knight’s bare hands and a memory of her own, told aloud."
    - text: "A splinter of ice in #victim#’s ear turns all kind words to insults. The knights must get it out, or find a way to show #them# this without speaking: “#truth#”"
    - text: "One #underling#, half melted, asks to change sides, because it has tasted a peach. It knows how to lure #foe# to #prop#, but somebody must keep it cool through the battle."
    - text: "The knights find #ally# frozen in mid-stride, on the way to say something. Thawing takes all of one knight’s warmth: set it to 0 once the last battle has begun. The message is “#truth#”"
    - text: "#victim# is enthroned #perch#, in a crown of frost, and the snow falls when #they# breathes. #they.capitalize# will not speak to knights. #they.capitalize# might speak to an ordinary girl, if a knight dares to change back."
    - text: "Court law obliges #foe# to accept any formal challenge, at anything. The knights may name a summer game. Win or lose, the game draws #foeThem# away from #victim#."
    - text: "A wave of snow hangs over #place#, held up by #foe#. When #foeThey# falls, it will come down on #crowd#. The knights can clear them out first, under attack, or rig something with #prop#."
    - text: "The Snow Queen herself looks out of the ice, and offers to withdraw for the price of one summer day, never to be had again. The knights may choose the day, but #foe# will not go quietly."
    - text: "#victim# has changed #their# mind, and is too ashamed to say so. #they.capitalize# is tapping on the inside of the ice. Whoever notices can pass #them# a little warmth, and #they# will push from within."
    - text: "#monster# has never been warm, and keeps asking scornful questions about it. An honest answer stops #foeThem# short. Three, and #foeThey# may ask for mercy instead of shattering."
    - text: "The #thing# is about to be sent to the palace, on a sleigh that waits #perch#. One knight could catch it, if the others can hold #foe# without her."
    - text: "Nobody wants rescuing: #crowd# are enjoying the cool, and link arms around #foe#. The knights must remind them what summer is for, with whatever is to hand."
    - text: "The cold shrinks back from festival music. There is no band, but the knights have #prop# and #crowd#. Ask each player what she contributes to the din."
    - text: "#victim# is sure that #theirAlly# heard the wish and will never forgive it. That is all that holds the spell together. Bring the two together, and the ice will crack from the first sentence."
    - text: "Under the ice, one green shoot is coming up through the #thing#. If it flowers, the frost can never return here. #monster# has just seen it too, and somebody must stand over it."
    - text: "#monster# freezes time, and only #hero# is warm enough to move. She has ten heartbeats: enough to reach #victim#, or #prop#, or to pull a friend out of harm’s way."
    - text: "The snow cloud hangs from one thread, tied #perch#. Cutting it lets the sun in on #foe#. It also ends the wish before #victim# is ready, unless the knights stop to #thaw#."
    - text: "#victim# is turning into a courtier, and has already forgotten #their# own name. Each true thing that the knights can tell #them# brings back some colour. The strongest is a memory: #memory#."
    - text: "A rival at court sends the knights a note: #foe# cannot resist a compliment, and shuts #foeTheir# eyes to enjoy it. It is true. Using it means owing the sender a favour."
    - text: "This is a diversion. Across the city, a second frost is creeping towards #ally#. The knights can send one of their number, or trust #victim# to run there #them#self."
    - text: "The beaten #minions# have melted into a pool, which shows the moment of the wish. #victim# had not finished the sentence. Ask #them# how it was going to end, and the magic must obey that too."
    - text: "#monster# takes #crowd# hostage, and demands one Seed Jewel. The court has never seen one up close. The knights can refuse, hand one over and snatch it back, or make a fake."
    - text: "#victim# asks the knights one question: why have summer at all, if it ends? #monster# courteously waits for the answer. Each one that convinces #them# melts a piece of the battlefield."
    - text: "The #thing# will crack if the cold lasts much longer, and #victim# is shielding it with #their# own body. #they.capitalize# will let go only for someone who promises to keep it whole. #monster# will aim at her."
