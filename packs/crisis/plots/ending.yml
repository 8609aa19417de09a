name: Endings
type: plot
icon: sunset gold
description: How it ends, if they win and if they lose.
system:
  rows:
    - text: "If they win, the #thing# drops into #victim#’s arms, its proper size, and #theirAlly# walks #them# home the long way. If they lose, #they# walks home alone, and something follows at a polite distance."
    - text: "If they win, #victim# finally hears it: “#truth#” Ask who says it. If they lose, the words come out as #sound#, and will until the monster is beaten."
    - text: "If they win, #crowd# tell the newspaper six different stories, all flattering. If they lose, the newspaper prints one photograph, of the heroines running away."
    - text: "If they win, nothing is solved yet, but next morning #victim# asks somebody for help. If they lose, #they# tells everyone that #they# is much better, and casts no shadow."
    - text: "If they win, the monster shrinks to the size of a thimble, and #victim# decides that #they# can live with that. If they lose, it is #victim# who shrinks, and the monster keeps #them# in a matchbox."
    - text: "If they win, Minato wakes as if from a nap, and blames the weather. If they lose, then a week later #trouble#. The town has begun to think it normal."
    - text: "If they win, a parcel comes for #hero#, with lopsided biscuits and no name. If they lose, the parcel holds the #thing#, and it is breathing."
    - text: "If they win, the monster bursts into warm rain, and there is a rainbow over #place#. If they lose, #place# is gone from every map, and only the heroines remember the way."
    - text: "If they win, the last thing left of the monster is #clue#. #victim# keeps it always. If they lose, it blows away over the harbour, and they have a week to find it."
    - text: "If they win, the heroines miss the last tram, and share one bag of chips along the sea wall. If they lose, they walk the same wall in silence. Either way, ask who speaks first."
    - text: "If they win, one #underling# survives, harmless, and moves into #hero#’s school bag. If they lose, there is one on every windowsill in her street."
    - text: "If they win, the #thing# comes back with a thin gold scar, and #victim# likes it better. If they lose, it sits in a shop window, good as new, waiting for its next owner."
    - text: "If they win, #victim# and #theirAlly# talk until the street lamps go off. If they lose, the worry spreads from one to the other, and next week there are two to rescue."
    - text: "If they win, the monster’s last words are “Look after #them#, then.” If they lose, it tucks a coat over the fallen heroines, and says that it has room for them too."
    - text: "If they win, the council puts up a plaque #at#, with every name misspelt. If they lose, it puts up a fence, and people cross the road to avoid the whispering."
    - text: "If they win, a week later #hero# sees #victim# notice a stranger’s bad day, and stop. If they lose, she catches herself saying, in #victim#’s voice, “#fear#”"
    - text: "If they win, everyone is stuck #perch# until the fire brigade comes, and the view is wonderful. If they lose, they wake there at dawn, and can see how far the shadow has spread."
    - text: "If they win, a black seed rolls out of the #thing#, and a gloved hand picks it up before they can. If they lose, the same hand pats the monster, and leads it away for training."
    - text: "If they win, #victim# remembers only a dream about ribbons, and wakes up hungry. If they lose, #they# does not wake, and visiting hours are four to six."
    - text: "If they win, #victim# invites them all to tea, and has to borrow chairs. If they lose, #they# shuts the monster in #them#self to save them, and cannot hold it past Sunday."
    - text: "If they win, #hero# goes home and tells somebody a small worry of her own. Ask which. If they lose, she lies awake, listening to #sound# under the bed."
