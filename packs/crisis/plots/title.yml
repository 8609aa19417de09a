name: Titles
type: plot
icon: clapperboard gold
description: The episode’s name.
system:
  rows:
    - text: "The #Thing# That Would Not Let Go"
    - text: "Showdown #At#!"
    - text: "What #victim# Didn’t Say"
    - text: "Enter #foe#"
    - text: "#hero# and the Haunted #Thing#"
    - text: "Don’t Give Up, #victim#!"
    - text: "A Shadow over the #Spot#"
    - text: "Who’s Afraid of #Thing.a#?"
    - text: "The Day of the #minion#"
    - text: "Nobody Asked #victim#"
    - text: "One #Thing#, Slightly Cursed"
    - text: "Meet Me #At#"
    - text: "#hero#’s Longest Day"
    - text: "Beware! #monster#!"
    - text: "The Weight of #Thing.a#"
    - text: "#victim# Is Perfectly Fine"
    - text: "The #Spot# Incident"
    - text: "Goodnight, #Thing#"
    - text: "A Light Left On for #victim#"
    - text: "#attack#! Minato in Peril!"
    - text: "Run, #hero#, Run!"
    - text: "The Trouble with #victim#’s #Thing#"
    - text: "Tears #At#"
    - text: "How to Mend #Thing.a#"
    - text: "#hero# Versus #foe#"
    - text: "Can You Hear Us, #victim#?"
    - text: "The Secret of the #Spot#"
