name: Titles
type: plot
icon: clapperboard summer
description: The episode’s name.
system:
  rows:
    - text: "Frost on the #Thing#"
    - text: "Snowfall #At#"
    - text: "#victim#’s Cold Wish"
    - text: "An Audience with #foe#"
    - text: "Bloom, #hero#!"
    - text: "The #Thing# That Winter Wanted"
    - text: "Minus Nine #At#"
    - text: "A Thaw for #victim#"
    - text: "#attack# in August"
    - text: "The Summer of the #Thing#"
    - text: "Who Invited #foe#?"
    - text: "#hero# and the Long Cold Afternoon"
    - text: "The Siege of the #Spot#"
    - text: "Keep Warm, #victim#"
    - text: "#Thing.a.capitalize# for the Snow Queen"
    - text: "No Cicadas #At#"
    - text: "#monster# Comes South"
    - text: "What the #minion# Saw"
    - text: "#victim# and the Unmelting #Thing#"
    - text: "Petals over the #Spot#"
    - text: "One Degree Warmer, #hero#!"
    - text: "The Day #victim# Stopped the Sun"
    - text: "Ice, Lanterns and #Thing.a#"
    - text: "Farewell to the #Spot#?"
    - text: "#hero# Holds Back the Winter"
    - text: "A Postcard from #victim#"
    - text: "Give Back That #Thing#!"
    - text: "Never Trust #minion.a#"
