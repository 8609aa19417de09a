name: Stakes
type: plot
icon: heart-key summer
description: Why it is personal for one knight, and what to ask her player.
system:
  rows:
    - text: "All over Daikoku, one flower is freezing before the rest, and it is #hero#’s: “#bond#”. Ask: where did she first see it growing, and who was with her?"
      needs: flower
    - text: "The court has studied one of #hero#’s powers, “#bond#”, and #foe# has rehearsed a sneer for it. Ask: what was she feeling on the day that it first worked?"
      needs: power
    - text: "The order to freeze the #thing# bears a seal that #hero# knows: “#bond#”. A postscript asks after her health. Ask: what was left unfinished between them?"
      needs: enemy
    - text: "#victim# once gave #hero# a seedling, long before the Garden chose her. It was this: “#bond#”. Ask: what became of it?"
      needs: flower
    - text: "#victim# wished #wish#. That same night #hero# made a cold wish of her own, and the frost very nearly chose her. Ask: what was it?"
    - text: "Since the snow began, one of #hero#’s powers has come out cold: “#bond#”. It works, but it leaves frost on her fingers. Ask: what has she stopped letting herself feel?"
      needs: power
    - text: "#hero# is offered a place at court, and #victim#’s freedom as a welcoming gift. Her sponsor has already signed: “#bond#”. Ask: what has that enemy seen in her?"
      needs: enemy
    - text: "#monster# carries a bloom picked from #hero#’s own corner of the Summer Garden: “#bond#”. Somebody left the gate open. Ask: why does she fear that it was her?"
      needs: flower
    - text: "#victim# once saw #hero# use her power, “#bond#”, and has been waiting ever since for that knight to come and fix everything. Ask: what does she say about being late?"
      needs: power
    - text: "#hero#’s family are spending today #at#, and think that she is at summer school. Ask: which of them would know her anywhere, even transformed?"
    - text: "#monster# will be melted down for failing, on the word of someone whom #hero# has faced: “#bond#”. Ask: does she pity the court, and has she told the others?"
      needs: enemy
    - text: "One petal of #hero#’s Seed Jewel has turned white. The Garden fears for the whole flower: “#bond#”. Ask: if she had one day left as a knight, what would she do with it?"
      needs: flower
    - text: "The last time that #hero# used “#bond#”, a window broke and somebody cried. Today she will need it. Ask: what went wrong, and whom has she been avoiding?"
      needs: power
    - text: "In every frozen puddle #hero# sees the same figure, a step nearer each time: “#bond#”. Ask: what does she say to it when she is alone?"
      needs: enemy
    - text: "#hero# promised #friend# one ordinary day of summer, with no knights in it. This was the day. Ask both: what was on the list?"
    - text: "An old woman shelters from the snow with a dead Seed Jewel on a string. She once bore #hero#’s flower: “#bond#”. Ask: what does #hero# most want to ask her, and dread hearing?"
      needs: flower
    - text: "#monster# offers to take a power in place of the #thing#, and picks #hero#’s: “#bond#”. Ask: who would she be without it?"
      needs: power
    - text: "#victim# was comforted last night by a kind, cold stranger. #hero# knows the description at once: “#bond#”. Ask: what did that voice once nearly talk her into?"
      needs: enemy
    - text: "Children have been drawing #hero#’s flower on their doors to keep the winter out: “#bond#”. It does nothing. Ask: does she tell them?"
      needs: flower
    - text: "#hero# had the best day of her life #at#. As the ice spreads, she is forgetting it. Ask: which detail does she hold on to?"
    - text: "#friend# has been trying to learn #hero#’s power, “#bond#”, and asks for a lesson at the worst moment. Ask: what is the secret of it that she finds too embarrassing to say?"
      needs: power
    - text: "A glove of ice is delivered to #hero#’s home, under her everyday name, with a card: “#bond#”. It says to stay away from #place#. Ask: who answered the door?"
      needs: enemy
    - text: "Wherever #hero# steps today, her flower comes up through the snow: “#bond#”. The #minions# are following the trail. Ask: where has she been that she must not lead them?"
      needs: flower
    - text: "#hero# has dreamed three times that she uses “#bond#” #at#, one second too late. Ask: in the dream, whom does she fail to reach?"
      needs: power
    - text: "#hero# loves winter, and has never dared to tell the other knights. Today’s snow is the loveliest that she has seen. Ask: what happened to her once, in the snow, that was good?"
