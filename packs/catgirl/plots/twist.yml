name: Twists
type: plot
icon: whirlwind pop
description: What comes out between the two brawls, and the choice that it gives.
system:
  rows:
    - text: "The last #underling# drops the manual. It seems that the #thing# #quirk#, and so now does #device#. Reward any plan that uses this."
    - text: "#monster# is doing all this because she #motive#. She blurts it out if anyone asks. The catgirls can help her, or use it against her, or try both at once."
    - text: "It was blackmail. #victim# let the #thing# go, to hide the fact that #they# #secret#. #monster# is about to announce it anyway. The catgirls can drown her out, or confess to something worse."
    - text: "The #minions# have not been paid. The survivors will go on strike if a catgirl makes a stirring speech, and will picket #device# for a biscuit each."
    - text: "#monster# has lost control of #device#, and is pretending that she meant to. The off switch has landed #perch#. She will accept help only if it looks like an attack."
    - text: "Both headmistresses are coming, on a tour to show how well the schools get on. Whenever they look in, everybody must pretend that it is a folk dance. Blows may be disguised as steps."
    - text: "There is a self-destruct button on #device#, large and red, marked NOT FOR CATS. Pressing it will work. It will also send the #thing# into orbit, unless somebody is ready to catch."
    - text: "The #thing# likes it with the bunnygirls, who have given it a ribbon, and clings on. It must be coaxed. Ask each catgirl what she says to it."
    - text: "#monster# has a hostage: the catgirls’ lunch. It dangles over #prop#. They can meet her demands, mount a rescue, or eat the hostage."
    - text: "It turns out that #crowd# have been betting on the bunnygirls. Offer them a better show, and they will change sides and take charge of #prop#."
    - text: "The whole of #device# runs off one very long extension lead. Somebody could follow it back across the road, through the bunnygirls’ staff meeting, to the plug."
    - text: "#victim# arrives to help, in home-made armour, and is instantly stuck #perch#. From there #they# can see the weak spot, but #they# will not say where until somebody promises a ladder."
    - text: "#monster#’s mother rings. She thinks that her daughter is at a friend’s, revising, and would like a word with the friend. The catgirls can cover for her, at a price, or tell all."
    - text: "The #thing# was the bunnygirls’ in the first place. #victim# borrowed it years ago, and #foe# has the receipt. The catgirls can do the decent thing, offer a swap, or eat the receipt."
    - text: "A stray ray swaps #hero#’s voice with #foe#’s. This is awkward, because #device# obeys spoken orders, though only polite ones."
    - text: "An ancient treaty lets either side demand a contest of its choosing before a brawl. The catgirls pick the event, and #crowd# will judge. The loser must begin #perch#."
    - text: "The guarantee on #device# is void if it gets wet, dropped or laughed at. #monster# paid for it with her big sister’s savings. Threaten the paintwork, and she will throw herself in the way."
    - text: "A salesman appears, who sold #foe# all her parts. He will sell the catgirls the remote control, for whatever is in their pockets. Have them turn out their pockets. The buttons are unlabelled."
    - text: "#monster# has prepared a forty-minute gloat, with slides, and will not fight until it is over. While one catgirl keeps asking questions, the rest can do what they like with #prop#."
    - text: "The #minions# came in boxes with their pictures on, which would just fit a catgirl. #monster# never looks at staff. The catgirls can get right up to #device#, if they can pass the roll call."
    - text: "The bunnygirls’ first-years have been promised a victory, and have made a banner. It has glitter on it. The catgirls can crush their little hearts, or help #foe# to lose magnificently."
    - text: "There is no time: #event# has been moved to #place#, and is starting now. The catgirls must win the brawl while passing it off as part of the programme."
    - text: "A real stray kitten has climbed into #device# and gone to sleep. Both sides are horrified. Until somebody gets it out, the fight must be held in whispers."
    - text: "#monster# offers #hero# a place across the road, with her own room and no baths. She has the ears ready, on a headband. Accepting would put #hero# right beside the controls."
    - text: "The #thing# on show is a fake, made of turnip. The real one is #perch#, and #foe# does not know that they know. One catgirl can sneak off if the rest are loudly fooled."
    - text: "Unknown to #foe#, #device# has started to think, and would rather be a fridge. It will obey her, sulkily, unless a catgirl takes an interest in its dreams."
    - text: "#monster# has planned for everything that the catgirls usually do, and has it on cards. Anything sensible, polite or well organised will take her completely by surprise."
