name: Titles
type: plot
icon: clapperboard pop
description: The episode’s name.
system:
  rows:
    - text: "Stop, #Thing# Thief!"
    - text: "Mayhem #At#!"
    - text: "Not #monster# Again!"
    - text: "Who Nobbled #victim#?"
    - text: "#hero# Gets the Blame"
    - text: "Paws Off That #Thing#!"
    - text: "The Last Days of the #Spot#"
    - text: "A Bad Day for #victim#"
    - text: "Look Out! #attack#!"
    - text: "Nine Lives and One #Thing#"
    - text: "#hero# Versus #monster#"
    - text: "No Running #At#"
    - text: "Enter the #minion#, Sideways"
    - text: "#victim# Wants a Word"
    - text: "Ears over the #Spot#"
    - text: "It Wasn’t #hero#’s Fault"
    - text: "The #Thing# of Doom"
    - text: "Detention for #foe#"
    - text: "Please Do Not Feed the #minion#"
    - text: "#Thing.a.capitalize# Too Far"
    - text: "What We Did #At#, and Why"
    - text: "#foe#’s Foolproof Plan"
    - text: "#hero# Lands on Her Face"
    - text: "The Case of #victim#’s #Thing#"
    - text: "Closed for Repairs: #Place#"
    - text: "Curiosity and the #Thing#"
    - text: "Hop It, #foe#!"
    - text: "Sorry, #victim#!"
