name: Stakes
type: plot
icon: heart-key gold
description: Why it is personal for one heroine, and what to ask her player.
system:
  rows:
    - text: "#hero# lives by this: “#bond#”. #victim# once believed the same, and says that it is how the trouble began. Ask: when did it last cost her something?"
      needs: ideals
    - text: "The monster can smell what #hero# holds dear: “#bond#”. Once it has finished with #victim#, it will go there next. Ask: what has she been meaning to say, and putting off?"
      needs: affection
    - text: "One thing always makes #hero# see red: “#bond#”. The #minions# have found out, and do impressions. Ask: what does she do in anger that she is sorry for later?"
      needs: hostility
    - text: "#hero#’s mark, “#bond#”, aches whenever the #thing# is near. She could follow it like a compass. Ask: where does it hurt, and whom has she not told?"
      needs: seal
    - text: "#hero# saw #victim# yesterday, clutching the #thing# and close to tears, and walked on. Ask: what was she hurrying to?"
    - text: "Tied to the #thing# is a gift tag, with #hero#’s name and the sender’s: “#bond#”. Ask: what did that enemy say last time that she still hears at night?"
      needs: enemy
    - text: "The monster offers to let #victim# go if #hero# will stand up in public and disown this: “#bond#”. Ask: could she say it without meaning it?"
      needs: ideals
    - text: "#hero# had set today aside for what matters most to her: “#bond#”. She has cancelled twice already. Ask: what was the plan, and what excuse is left?"
      needs: affection
    - text: "#victim# has been heard sticking up for what #hero# cannot forgive: “#bond#”. Ask: what makes her come to the rescue anyway?"
      needs: hostility
    - text: "The #minions# see the Shadow’s mark on #hero#, “#bond#”, and bow to her as one of the family. Ask: what part of her is pleased?"
      needs: seal
    - text: "#hero# has #thing.a# just like #victim#’s, put away at the back of a cupboard. Last night it moved. Ask: whose was it, and why has she kept it?"
    - text: "Someone has coached the monster in #hero#’s every move, and it boasts of its teacher: “#bond#”. Ask: what has she learned since then that nobody has seen?"
      needs: enemy
    - text: "#hero# once gave #victim# some advice, straight from her heart: “#bond#”. It went badly. Ask: what did she leave out?"
      needs: ideals
    - text: "The monster steals one warm memory from #hero# and wears it as a brooch. The label reads “#bond#”. Ask: which day has gone, and what small piece of it is left?"
      needs: affection
    - text: "The monster offers #hero# a trade. If she walks away from #victim#, it will go after this instead: “#bond#”. Ask: how long does she hesitate, and who notices?"
      needs: hostility
    - text: "#victim# has the faint beginnings of a mark that #hero# knows well: “#bond#”. Ask: when her own mark came, what did she wish that somebody would do?"
      needs: seal
    - text: "#hero# and #friend# have quarrelled, and the monster repeats the worst of it in their own voices. Ask both: what was it about, and what was it really about?"
    - text: "A note warns #hero# about the #thing#, and every word proves true. It is signed “#bond#”. Ask: what does she fear that she now owes?"
      needs: enemy
    - text: "A small child has chalked #hero#’s creed on a wall, “#bond#”, and set off for #place# to live up to it. Ask: whom did she learn it from, and were they careful with her?"
      needs: ideals
    - text: "#victim# asks #hero# how anyone bears it, and she has only one answer: “#bond#”. Ask: what ordinary moment does she describe?"
      needs: affection
    - text: "#hero# is sure that she knows what is behind all this: “#bond#”. This time she is wrong. Ask: what would it take for her to admit it?"
      needs: hostility
    - text: "Near the monster, #hero#’s mark goes quiet for the first time: “#bond#”. It will wake again if she wins. Ask: what had she forgotten that it was like to be without it?"
      needs: seal
    - text: "#victim# was once kind to #hero# on a very bad day, and does not even remember. Ask: what did #they# do?"
    - text: "An old foe has come to #place# only to watch #hero#, and take notes: “#bond#”. Ask: what weakness is she trying hardest to hide?"
      needs: enemy
    - text: "#victim# saw #hero# transform last week, and has told nobody. The monster knows all that #they# knows. Ask: who must never find out?"
