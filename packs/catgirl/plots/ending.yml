name: Endings
type: plot
icon: sunset pop
description: How it ends, if they win and if they lose.
system:
  rows:
    - text: "If they win, #foe# sails over the horizon, still explaining, and goes ting. If they lose, the catgirls do, and have to get three buses back."
    - text: "If they win, #event# is a triumph, apart from the smoke. If they lose, it is held across the road, and they have to hand round the carrots."
    - text: "If they win, #victim# pays up: #reward#. It is cancelled out exactly by the bill for the damage #at#. If they lose, they just get the bill."
    - text: "If they win, the #thing# comes home without a scratch, and #hero# leans on it. If they lose, it comes home by post, a piece a week."
    - text: "If they win, they pose on the wreck of #device#, which has one explosion left in it. If they lose, it blows up anyway, and #foe# claims that as a draw."
    - text: "If they win, the Headmistress is so proud that she holds their detention outdoors. If they lose, it is held in the crater."
    - text: "If they win, #foe# has to write “I must not build #device#” five hundred times, and builds a machine to do it. If they lose, the catgirls must wear long ears until Monday."
    - text: "If they win, #crowd# carry them shoulder high, straight into a signpost. If they lose, they are carried off by the same party, on a door."
    - text: "If they win, peace returns, and everyone rather misses the excitement. If they lose, the new prospectus boasts that #trouble#, and applications double."
    - text: "If they win, they fall asleep in the rubble and miss their own medal ceremony. If they lose, they fall asleep in the rubble and miss #foe#’s, which upsets her far more."
    - text: "If they win, a surviving #underling# enrols at the academy, and is top of the class by Friday. If they lose, it is their new form teacher."
    - text: "If they win, #victim# finds a spare #thing# in the cupboard, where it has been all along. If they lose, #they# finds it just the same, and the bunnygirls come back for the pair."
    - text: "If they win, #foe# shakes hands like a good sport, and the hand comes off, ticking. If they lose, she sends a thank-you card that plays her laugh and cannot be shut."
    - text: "If they win, they are left #perch# with no idea how to get down. If they lose, they are left there gift-wrapped. Either way, the fire brigade knows them by name."
    - text: "If they win, the wreckage takes first prize for sculpture. If they lose, the catgirl-shaped holes in the wall do."
    - text: "If they win, #victim# is so moved as to admit that #they# #secret#. Everybody knew. If they lose, #foe# prints it on tea towels."
    - text: "If they win, both schools sign a treaty of eternal peace, which lasts until the buffet. If they lose, the treaty gives the bunnygirls #place# and all the sunny windowsills."
    - text: "If they win, the only thing left standing #at# is #prop#. Somebody sneezes. If they lose, they are handed one dustpan between them."
    - text: "If they win, #foe# turns up next day with a bandaged ear, and gruffly asks whether they are free for another go on Thursday. If they lose, she is bored within a week, and sends them a map of her defences."
    - text: "If they win, the school paper gives all the credit to a passing dog. If they lose, it gets every one of their names right."
    - text: "If they win, there is a fish supper, and for one whole minute nothing is on fire. If they lose, #foe# discovers that the #thing# #quirk#, and pays them to take it back."
