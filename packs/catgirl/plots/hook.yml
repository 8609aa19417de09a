name: Hooks
type: plot
icon: fishing-hook pop
description: The opening scene, to read aloud.
system:
  rows:
    - text: "You are asleep in a sunbeam, in a heap, in a lesson. The wall falls in. Through the hole you see the #thing# go by on a trolley, heading for #place#."
    - text: "“Good morning, girls,” says the loudspeaker. “You may have noticed that #trouble#. This is normal. Will the usual suspects please go to #place# and make it stop.”"
    - text: "A carrot comes through the window with a note tied to it. “We have the #thing#. Come to #place# and despair.” A second carrot follows. “Sorry about the window.”"
    - text: "You are in detention, writing “I must not take the law into my own paws”. #victim#, #who#, appears at the door with a better offer: #reward#."
    - text: "Freeze the picture. You are upside down in mid-air #at#, and so are a number of #minions#. You are probably wondering how this happened. So is the Headmistress. Who would like to start?"
    - text: "There is a new girl in class, with a tall hat and a name badge that says NORMAL CAT. She asks the way to #place#, and hops off. Something shaped like #thing.a# is sticking out of her satchel."
    - text: "The Headmistress has one request. “Today is #event#. I want no bangs, no craters and no bunnygirls.” Behind her, through the window, a mushroom cloud in the shape of a carrot rises over #place#."
    - text: "A trail of sardines leads out of the classroom. It is obviously a trap. You discuss how obvious it is, with your mouths full, all the way to #place#."
    - text: "#underling.a.capitalize# knocks at the door with a form. It has stolen the #thing#, and needs a signature. The delivery address, in large clear letters, is #place#."
    - text: "You have been made hall monitors, as a last resort. In your first ten minutes, you learn that #trouble#. In the eleventh, a column of #minions# marches by towards #place#, without a pass."
    - text: "It is the school photograph, and for the first time in history you are all clean. “Hold still,” says the photographer. The ground opens, and a large spring delivers you to #place#."
    - text: "#victim#, #who#, has called in the finest detectives in the land. They were busy. You examine the scene, and find huge footprints, a carrot top, and a map with a ring round #place#."
    - text: "The bunnygirls have sent a peace offering: a wooden fish, twenty feet long. It has been left #at#. It coughs. Another part of it says, “Shh.”"
    - text: "Your lesson is interrupted by an advertisement, written in the sky. “See #foe# conquer the cats! Today, #at#!” You have not even been offered tickets."
    - text: "You have a perfect plan for skipping double maths: hide #at#, where nobody ever looks. It is rather crowded. #minions.capitalize# are hiding there too, and ask you to budge up."
    - text: "The fire drill goes beautifully. Everyone is out in two minutes, and it is only then that anybody wonders why the firefighters had long ears, and why they are rushing the #thing# to #place#."
    - text: "You wake to find that you have been posted. The box is dark, and marked THIS WAY UP on the bottom. When you claw your way out you are #at#, and #underling.a# is signing for you."
    - text: "The school fortune-teller looks into your milk. “I see #place#,” she says. “I see #minions#. I see a bill for damages.” She moves her chair away from you."
    - text: "A bunnygirl is at the gate with a white flag. “#monster# has gone too far, even for us,” she says. “She’s #at#. You didn’t hear it from me.” She kicks the gate, for appearances."
    - text: "It is the third hour of the crisis. The #thing# is gone, #trouble#, and volunteers are wanted to go to #place#. The whole school takes one step back. You were looking at a moth."
    - text: "The lunch queue has not moved for some time. You look ahead, and find that everyone in front of you is a cardboard cut-out. Each is stamped “Decoy. If found, return to #place#.”"
    - text: "Today’s lesson is Conflict Resolution. “Suppose,” says the teacher, “that #minions# had taken the #thing# to #place#. As they have. What would we calmly say?” She turns round. Your chairs are still spinning."
    - text: "You are rehearsing for #event#, as the back row, where you can do least harm. A grappling hook drops past your noses, and rises with the #thing#. Your tails are caught in the rope. Next stop, #place#."
    - text: "You are stuck up a tree, all of you, for reasons that seemed good. It does give you a fine view of #minions# carrying the #thing# towards #place#. Then one of them comes back with a saw."
    - text: "The morning paper says “Catgirls Thrashed #At#”, with a picture. It is today’s date, but you have only just got up. The bunnygirls have sent the story in early."
    - text: "A small robot rolls up and unfolds a screen. “By the time you see this, I shall have won,” says #monster#. “You will never find me.” A sign behind her says “#Place#”."
