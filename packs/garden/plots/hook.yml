name: Hooks
type: plot
icon: fishing-hook summer
description: The opening scene, to read aloud.
system:
  rows:
    - text: "The cicadas stop, all together. One drops at your feet in a bead of ice, then another. The trail of them leads towards #place#."
    - text: "You are lying under a fan, too hot to move, wishing for a breeze. One comes. It smells of pine and iron, it comes from #place#, and it turns your barley tea solid."
    - text: "“Thirty-four degrees in Daikoku,” says the radio, “except #at#, where it is minus nine. In other news, #trouble#. Experts recommend a hat.”"
    - text: "#victim#, #who#, passes you in the blazing street. You can see #their# breath. #they.capitalize# is walking towards #place#, and each footprint stays behind in frost."
    - text: "You split a watermelon, and it is full of snow. In the middle is a card. “#monster# will receive the city’s surrender #at#. Dress warmly.”"
    - text: "Your Seed Jewels ring like struck glass. For a moment you stand in the Summer Garden, where frost has drawn #thing.a# on the sundial. Then you are back, and facing #place#."
    - text: "A sleigh runs the red light, drawn by nothing. It is crammed with #minions#, and one of them leans out to ask you the way to #place#."
    - text: "You have a holiday job selling lemonade #at#, in paper hats. At noon a customer pays with a coin so cold that it sticks to your palm. “Keep the change,” it says. “There is going to be a great deal.”"
    - text: "There is a hammering at your door. It is #ally#, with snow on both shoulders. “#victim# only said that #they# wished #wish#. And something answered. They’ve gone to #place#.”"
    - text: "The Doomsday clock has never made a sound before. Today it ticks, once, and every pigeon in the city takes off. Outside, #trouble#. A white cloud stands over #place#."
    - text: "Your test of courage was meant to be a torch, a sheet and a walk to #place#. But the friend in the sheet is beside you. So what are those pale things up ahead?"
    - text: "Children in sandals are throwing snowballs, and it is the best day of their lives. “There’s loads more #at#,” one tells you. “Only the ones who went to get it haven’t come back.”"
    - text: "A postcard arrives, stiff with cold. The picture shows #place# in deep winter, with you in it, frozen in mid-stride. The postmark is tomorrow’s."
    - text: "#underling.a.capitalize# is stuck in the freezer at the corner shop, where it went to get out of the sun. “I shall tell you nothing,” it says. “Least of all about #place#.”"
    - text: "You are doing six weeks’ homework in one afternoon when frost writes across the page, in somebody else’s hand: “#line#” Under that, smaller, it writes “#Place#. Help.”"
    - text: "Snow is falling on one street only, in a strip as neat as a carpet. Heralds are unrolling more. It runs from #victim#’s front door to #place#, and you are standing on it."
    - text: "The swallows are leaving, two months early. One drops out of the flock and into your hands, half frozen. “#Place#,” it says, in the voice of the Summer Garden. “Hurry.”"
    - text: "You come round in a snowdrift #at#, with your ears ringing. You remember a cold laugh, and #thing.a#. The first round seems to have gone badly, and here come the #minions#."
    - text: "The queue for shaved ice is gossiping. They say that #trouble#. They say that it began #at#. The woman in front turns to agree, and her eyelashes are white."
    - text: "It has been too hot to sleep for a week, so the city cheers when the mayor promises free cooling for all. The opening ceremony is #at#. Behind the ribbon stand several #minions#, in borrowed ties."
    - text: "A snowflake as big as a plate lands in front of you. In it, tiny and moving, you see #memory#. More are blowing from #place#. Somebody’s summer is coming apart."
    - text: "You are painting the view #at# for your holiday project. You look down to rinse your brush. When you look up, you are going to need a lot more white."
    - text: "Thunder rolls, and you run for shelter from the afternoon storm. The rain stops a yard above the street, and hangs there, frozen. Someone has cut a tunnel through it, towards #place#."
    - text: "Every Summer Knight gets one day off, and you have your tickets for the seaside. From the platform you can see the snow starting over #place#. The train doors open."
