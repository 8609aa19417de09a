name: Twists
type: plot
icon: whirlwind gold
description: What comes out between the two battles, and the choice that it gives.
system:
  rows:
    - text: "The last #underling# drops what it was told to destroy: #clue#. It will be news to #victim#. Someone must get close enough to put it in #their# hands."
    - text: "#victim# is inside the monster, and has not felt so calm in months. #they.capitalize# asks not to be rescued. The heroines can drag #them# out, or give #them# one good reason to walk."
    - text: "Here comes #ally#, straight through the danger, with something to say: “#truth#” It will only work from close by. The heroines can clear a path, or carry the message and risk its not being believed."
    - text: "The #minions# were not guarding the monster. They were trying to keep it in. The stragglers will help to lure it to #prop#, if somebody apologises."
    - text: "Destroying the #thing# would end this at once, and #victim# would forget why it ever mattered. Saving it means the harder fight. Let the players choose."
    - text: "The monster is also feeding on #crowd#, who have all had the same worry in secret. It shrinks each time that one of them admits it aloud. Somebody has to go first."
    - text: "#victim# is stranded #perch#, and slipping. The monster is heading the other way, towards the town. The heroines must split up, or think of something clever with #prop#."
    - text: "The monster has to answer any question truthfully, and hates it. Asked what it fears, it glances at something hidden #perch#: #clue#."
    - text: "What tipped #victim# over was a careless remark, passed from mouth to mouth. #hero# recognises it as her own. If she owns up, the monster loses its favourite taunt."
    - text: "Every blow on the monster shakes #victim# too. A black thread runs between them. A heroine can cut it by holding #their# hand and listening, while the others keep the monster busy."
    - text: "The monster offers to move out of #victim# and into any volunteer. It means it. Whoever agrees must tell the table her own worry, and then the others fight that."
    - text: "A door opens in the monster’s side, on the moment when the worry began. The heroines have one minute in there. They cannot change what happened, but they can be there with #victim#."
    - text: "There are two of #victim# now. One says, “#fear#” The other says, “I’m fine.” The monster is the cheerful one, and whoever comforts the other catches it off guard."
    - text: "Whenever it hears #sound#, the monster stops to listen. The heroines can fake that with whatever is lying about #at#. It will work once: for a free blow, or for a word with #victim#."
    - text: "The monster has already swallowed #ally#, who came to help and can be heard inside, shouting, “#truth#” Prise its grip open, and #victim# will hear it too."
    - text: "#victim# is furious at being pitied, and wants to fight the thing #them#self. The heroines can keep #them# safe at the back, or lend #them# some light and cover #them#."
    - text: "The monster is one day old, and thinks that it is helping. Nobody has told it that #trouble#. Show it the harm, and it fights in tears, half hoping to lose."
    - text: "A television crew arrives. The monster is about to announce #victim#’s worst thought to all Minato. The heroines can stop the broadcast, or give the cameras something better to look at."
    - text: "The worry is partly right, and comforting lies make the monster grow. It falters only at something both true and kind. Give the players a minute to find the words. If they are stuck, let them find #clue#."
    - text: "The monster is taking root, and soon #place# will be part of it. One good use of #prop# would tear it loose, but that needs the help of #crowd#, who are hiding."
    - text: "A second shadow has begun to stir in #ally#, who has been worried sick and has not liked to ask. #victim# takes the silence for not caring. Get them face to face before the shadow hatches."
    - text: "The monster calls a truce, and pours tea. It will leave if the heroines can name three good things about #victim#, who is listening. It will break its word, but #they# will have heard."
    - text: "One #underling# has stayed behind, crying. It is the piece of #victim# that still wants help. Carried safely through the battle and given back, it will say what #they# cannot."
    - text: "The monster has packed its bags. Let it go, and #victim# is free, but it will settle on a stranger in the next town. To keep it here, a heroine must make herself look like the better meal."
    - text: "#victim# has stopped hearing voices altogether, but can still read. The heroines have #place#, #crowd# and about two minutes in which to spell out “#truth#”"
    - text: "Up #perch# sits a masked stranger, turning a black key in the air. Each turn winds the monster tighter. A heroine can snatch the key or see the face, but not both."
