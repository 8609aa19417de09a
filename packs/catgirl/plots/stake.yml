name: Stakes
type: plot
icon: heart-key pop
description: Why it is personal for one catgirl, and what to ask her player.
system:
  rows:
    - text: "#monster# has told the whole town that she is better than #hero# at this: “#bond#”. There are posters. Ask: what happened the last time that they competed?"
      needs: talent
    - text: "Something of #hero#’s was found at the scene of the crime: “#bond#”. She has until teatime to clear her name. Ask: what was she really doing, and why is that worse?"
      needs: gadget
    - text: "The plans for #device# came from an old acquaintance: “#bond#”. They include a compartment in #hero#’s exact size. Ask: what did she do to deserve it?"
      needs: enemy
    - text: "#hero# will fail the term unless she passes a practical today. The subject is “#bond#”, and an examiner will follow her throughout. Ask: how did the first three attempts go?"
      needs: talent
    - text: "#hero# was supposed to be guarding the #thing#. Ask: what distracted her, and how shiny was it?"
    - text: "#hero# is behind with the payments on one item: “#bond#”. #victim# will settle the bill if the #thing# comes home. Ask: what has the shop threatened to take instead?"
      needs: gadget
    - text: "#hero# has a rematch booked for this very afternoon, and her opponent will come looking: “#bond#”. Ask: what did she swear to eat if she failed to turn up?"
      needs: enemy
    - text: "A first-year has decided to be just like #hero#, and has come along with a notebook headed “#bond#”. Ask: what is lesson one, and why is it terrible advice?"
      needs: talent
    - text: "#monster# has bought the deluxe edition of #hero#’s pride and joy: “#bond#”. It has a cup holder. Ask: what can the old one do that the new one never could?"
      needs: gadget
    - text: "#hero# and #foe# were best friends at nursery, until the business with the sandpit. Ask: what is her version?"
    - text: "#hero# has received a fruit basket, with a note: “Sorry to miss your defeat.” It is signed “#bond#”. Ask: what is she going to send back?"
      needs: enemy
    - text: "#hero# has promised her mother to go one whole day without this: “#bond#”. There is a cake in it for her. Ask: what will she call it instead when she does it?"
      needs: talent
    - text: "#hero# has been sent a recall notice. The product is “#bond#”, and the rest of the letter is scorched. Ask: what new noise has it been making?"
      needs: gadget
    - text: "#hero# has been getting on very well with a pen friend, and has told them all the school’s secrets. Today she learns the name: “#bond#”. Ask: what else did she tell them?"
      needs: enemy
    - text: "#hero# is one black mark from being sent to a finishing school. Nothing that breaks today must be her fault. Ask: whom does she plan to blame?"
    - text: "The #minions# were trained on a film of #hero#, entitled “#bond#”. Unluckily it was the out-takes. Ask: which disaster do they keep copying?"
      needs: talent
    - text: "#hero# borrowed something from #friend# without asking, and has been passing it off as her own: “#bond#”. Ask both: how has it been disguised, and is anyone fooled?"
      needs: gadget
    - text: "The bunnygirls have ranked their enemies, and #hero# is last, below the weather. The judge was “#bond#”. Ask: what will she do today to move up?"
      needs: enemy
    - text: "#hero#’s grandmother has come to watch her uphold the family tradition: “#bond#”. She has brought a folding chair and score cards. Ask: how was it done in Granny’s day?"
      needs: talent
    - text: "#hero# has bet her whole year’s puddings that #event# will go without a hitch. Ask: who took the bet, and why were they smiling?"
    - text: "#hero#’s diary was swept up along with the #thing#. #monster# will read it aloud unless she hands over this: “#bond#”. Ask: what is on page twelve?"
      needs: gadget
    - text: "Owing to a clerical error, #hero# has a new lab partner from Monday: “#bond#”. #victim# can get it changed, for a favour. Ask: which of their habits does she dread most?"
      needs: enemy
    - text: "#hero# has been boasting, and #victim# now believes her to be the world champion of this: “#bond#”. Ask: what exactly did she claim to have done?"
      needs: talent
    - text: "#hero# has a sponsor, and must praise the product aloud whenever she uses it: “#bond#”. Ask: what is the slogan?"
      needs: gadget
    - text: "The best napping spot in the world is #at#, and only #hero# knows. The bunnygirls have parked on it. Ask: what makes it perfect?"
