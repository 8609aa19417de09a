name: Hooks
type: plot
icon: fishing-hook gold
description: The opening scene, to read aloud.
system:
  rows:
    - text: "You are halfway through breakfast when the radio reports that, all over Minato, #trouble#. “It is worst #at#,” says the announcer. Then there is only #sound#."
    - text: "#victim#, #who#, bumps into you and drops #their# #thing#. It lands without a sound, and it has two shadows. #they.capitalize# snatches it up and runs towards #place#."
    - text: "Pip, the wind-up brass sparrow who carries the clock-mender’s messages, hits the classroom window at full speed. “I am to say that there is no cause for alarm,” he gasps. “It is just that #trouble#. And there are #minions# #at#.”"
    - text: "It is your first free afternoon in weeks, and you are spending it #at#. You have just unwrapped your snacks when #crowd# run past. The last one stops, and advises you to join them."
    - text: "You all had the same dream: #thing.a#, a long corridor, and a voice saying, “#fear#” This morning each of you woke holding a scrap of map. Together they show #place#."
    - text: "There is something in your shoe locker. It is #underling.a#, and it has stolen your pen. It bolts through the gates towards #place#, where a great many more are waiting."
    - text: "You find #ally# stopping strangers in the rain, with a photograph. “#victim# has vanished. Somebody saw #them# near #place#. Please, has anyone got a minute?”"
    - text: "The same words have appeared on every blackboard, menu and bus ticket in town: “#fear#” The nearer you get to #place#, the shakier the handwriting."
    - text: "We begin in the middle. You are hanging by your fingertips #at#, with #minions# gathering above you. An hour ago you only offered to help look for #thing.a#. How did it come to this?"
    - text: "The evening paper says HEROINES TO BLAME. All over town #trouble#, and a witness saw ribbons #at#. You have not been there for months."
    - text: "Taro Endo, who is seven and has guessed your secret, tugs your sleeve. “I don’t know any heroines,” he says loudly. “But if I did, I’d tell them that #thing.a# just went past, on the way to #place#. By itself.”"
    - text: "Every gull in Minato takes off at once. In the hush you hear #sound#, so loud that it shakes the windows. The gulls wheel in a ring above #place#, and will not land."
    - text: "The teacher pairs you off to interview a local person. You draw #victim#, #who#, who agrees to meet #at#. Your first question is “How are you?” The lights go out."
    - text: "A black-edged card arrives for each of you. “#monster# requests your absence from #place# today. #victim# is quite all right, and needs nobody.”"
    - text: "Your bus sails past your stop, and the next. The sign on the front now says “#Place#”. Slowly, the other passengers lower their newspapers. They are all #minions#."
    - text: "You take a group photograph #at#. In the picture, somebody is standing behind you with #thing.a#, and behind that stands something much taller. You turn round."
    - text: "At first it was funny. Now it is the third day, #trouble#, and it has reached your own street. You mark each case on a map, and the pins make a spiral round #place#."
    - text: "#victim#, #who#, throws #their# #thing# off the quay. It is back in #their# hands before the splash. “That’s five times,” #they# tells you. “It wants to go to #place#.” And it drags #them# away."
    - text: "Your transformation charms all go off in the middle of a maths test. From the window you can see a column of violet cloud standing over #place#. There are forty minutes left, and the teacher is by the door."
    - text: "A police officer is taping off #place#. “Nothing to see,” she says, over #sound#. Behind her, #underling.a# is quietly eating the other end of the tape."
    - text: "At the flea market, a stallholder begs you to take #thing.a# for nothing. “It talks at night,” he says. It whispers, “#fear#” Then it jumps off the table and makes for #place#."
    - text: "You have been roped into a clean-up day #at#, with tongs and a sack each. It is going well until you reach #prop#, and your sacks begin to struggle."
    - text: "Your shadows get up and leave. You chase them across town, past streets where #trouble#, and catch them #at#. They are all pointing at the same thing."
    - text: "The telephone box on the corner rings as you pass. “This is #victim#,” says a small, far voice. “I’m #at#. I think I’ve made something. Please don’t tell anyone.”"
    - text: "You are visiting old Tokiko, who mends clocks under the tower, when she looks up from her workbench. Every clock in the shop has turned its hands the same way, towards #place#. “Somebody has been brave for too long,” she says. “Take your coats.”"
    - text: "A sea fog rolls up the high street at noon. In it, as if on a screen, you see #victim#, #who#, ten storeys tall and trying not to cry. The picture is being thrown from #place#."
    - text: "The school’s advice box has one letter in it, and it is your turn to answer. It says only, “#fear#” The ink is still wet, and runs off the page, out of the door and towards #place#."
    - text: "You are sharing an umbrella home when you notice that the rain is falling sideways. So are the leaves, the litter and a surprised cat. Everything loose in Minato is sliding towards #place#."
