name: Places
type: plot
icon: treasure-map summer
description: Somewhere in Daikoku where winter has broken in, with a danger or a search.
system:
  rows:
    - text: "The sunflowers stand ten feet tall, each in a helmet of snow. A tractor waits at the entrance with its key in."
      place: the sunflower maze
      Place: The Sunflower Maze
      Spot: Sunflower Maze
      at: in the sunflower maze
      At: in the Sunflower Maze
      stat: heart
      prop: the tractor
      perch: on the lookout tower
      crowd: the lost families
      hazard: "The frozen flowers still turn towards warmth. On a success a knight makes them point the way; on a failure she wanders until the clock has moved five minutes."
    - text: "The wave pool has frozen in mid-wave. Above it coil six glittering slides, and a giant bucket of slush is about to tip."
      place: the water park
      Place: The Water Park
      Spot: Water Park
      at: at the water park
      At: at the Water Park
      stat: drive
      prop: the tipping bucket
      perch: at the top of the tallest slide
      crowd: the lifeguards
      hazard: "The only way in is down a slide. On a success a knight shoots out on her feet; on a failure she shoots out backwards, for 1 damage."
    - text: "Snow has rubbed out the lines, and the scoreboard shows nothing but minus numbers. The pitching machine is loaded and humming."
      place: the baseball ground
      Place: The Baseball Ground
      Spot: Baseball Ground
      at: at the baseball ground
      At: at the Baseball Ground
      stat: drive
      prop: the pitching machine
      perch: on top of the scoreboard
      crowd: the cheering squad
      hazard: "Hailstones come in fast over the plate. On a success a knight bats them back; on a failure she takes one on the helmet, for 1 damage."
    - text: "Steam hangs frozen over a hundred stalls. One noodle griddle still glows, as wide as a door."
      place: the night market
      Place: The Night Market
      Spot: Night Market
      at: in the night market
      At: in the Night Market
      stat: heart
      prop: the noodle griddle
      perch: on the lantern wires
      crowd: the stallholders
      hazard: "The lanterns are dying in a line. On a success a knight relights them, and shows where the foes hide; on a failure she blunders among hot pans, for 1 damage."
    - text: "The river has stopped with its ripples on. Pleasure boats lie tilted in the ice, and a barge of fireworks is moored within a jump."
      place: the river steps
      Place: The River Steps
      Spot: River Steps
      at: on the river steps
      At: on the River Steps
      stat: drive
      prop: the firework barge
      perch: on the arch of the bridge
      crowd: the boatmen
      hazard: "The ice breaks into floes. On a success a knight hops across; on a failure she goes in to the waist, for 1 damage."
    - text: "The flamingos are huddled in the gift shop, and the penguins cannot believe their luck. A heat lamp the size of a cartwheel hangs in the reptile house door."
      place: the zoo
      Place: The Zoo
      Spot: Zoo
      at: at the zoo
      At: at the Zoo
      stat: heart
      prop: the heat lamp
      perch: on the giraffe house
      crowd: the keepers
      hazard: "A frightened elephant blocks the path. On a success a knight calms it, and it gives everyone a lift; on a failure she gets a faceful of sleet, for 1 damage."
    - text: "The train hangs between stations, forty feet up, bearded with icicles. A red handle uncouples the last carriage."
      place: the monorail
      Place: The Monorail
      Spot: Monorail
      at: on the monorail
      At: on the Monorail
      stat: drive
      prop: the last carriage
      perch: on the driver’s roof
      crowd: the passengers
      hazard: "The rail is one foot wide and glazed. On a success a knight runs it; on a failure she dangles from an advertisement, for 1 damage."
    - text: "Green stems bow under the snow, hung with paper wishes. Any one of them would spring up like a catapult."
      place: the bamboo grove
      Place: The Bamboo Grove
      Spot: Bamboo Grove
      at: in the bamboo grove
      At: in the Bamboo Grove
      stat: heart
      prop: the bent bamboo
      perch: in the swaying treetops
      crowd: the poetry circle
      hazard: "Voices among the stems suggest a little lie-down. On a success a knight sings over them; on a failure she dozes in a drift, for 1 damage."
    - text: "Snow lies on the parasols, and the surf comes in with a sound of breaking plates. A volleyball net is strung tight as a bow."
      place: the beach
      Place: The Beach
      Spot: Beach
      at: on the beach
      At: on the Beach
      stat: drive
      prop: the volleyball net
      perch: on the lifeguard’s chair
      crowd: the surfers
      hazard: "A pedalo is being crushed in the pack ice. On a success a knight drags it ashore; on a failure she gets the riders off but is nipped, for 1 damage."
    - text: "Red girders climb into a snow cloud that fits the tower like a hat. A dish on the viewing deck could throw a beam, or a voice, across the city."
      place: the radio tower
      Place: The Radio Tower
      Spot: Radio Tower
      at: at the radio tower
      At: at the Radio Tower
      stat: drive
      prop: the great dish
      perch: on the tip of the mast
      crowd: the sightseers
      hazard: "The lift is frozen, and there are six hundred steps. On a success a knight arrives in time to surprise the foes; on a failure she loses five minutes on the clock."
    - text: "Carp hang in the moat like brooches in glass. The old noon cannon points across a lawn of perfect snow."
      place: the castle gardens
      Place: The Castle Gardens
      Spot: Castle Gardens
      at: in the castle gardens
      At: in the Castle Gardens
      stat: heart
      prop: the noon cannon
      perch: on the castle’s golden roof
      crowd: the guides in paper armour
      hazard: "The moat shows each knight as a lady of the Queen’s court. On a success a knight looks away; on a failure she lingers, and her player says what tempted her."
    - text: "The pool is a slab of blue ice with one kickboard stuck in it. The caretaker’s fire hose lies coiled by the boiler."
      place: the school pool
      Place: The School Pool
      Spot: School Pool
      at: at the school pool
      At: at the School Pool
      stat: drive
      prop: the fire hose
      perch: on the roof of the pump house
      crowd: the relay team
      hazard: "The class turtle is under the ice. On a success a knight breaks through with one blow; on a failure she needs three, and takes 1 damage."
    - text: "Paper streamers hang stiff as swords from end to end. Outside the electrical shop, forty unsold heaters share one switch."
      place: the shopping street
      Place: The Shopping Street
      Spot: Shopping Street
      at: in the shopping street
      At: in the Shopping Street
      stat: heart
      prop: the wall of heaters
      perch: on the street clock
      crowd: the shopkeepers
      hazard: "A crowd is stampeding for the last coats. On a success a knight gets them to share; on a failure she is trodden on, for 1 damage."
    - text: "The bell clangs on and on in the falling snow. A goods train stands across the road, with one wagon of watermelons held shut by a pin."
      place: the railway crossing
      Place: The Railway Crossing
      Spot: Railway Crossing
      at: at the railway crossing
      At: at the Railway Crossing
      stat: drive
      prop: the watermelon wagon
      perch: on the signal gantry
      crowd: the waiting cyclists
      hazard: "A van is sliding towards the rails. On a success a knight shoves it clear; on a failure she stops it the hard way, for 1 damage."
    - text: "A thousand butterflies hang motionless in the bright, cold air. Under the ferns, a steam pipe knocks and strains at its valve."
      place: the butterfly house
      Place: The Butterfly House
      Spot: Butterfly House
      at: in the butterfly house
      At: in the Butterfly House
      stat: heart
      prop: the steam valve
      perch: under the top of the dome
      crowd: the infants on a nature trip
      hazard: "One careless step would shatter a dozen wings. On a success a knight warms a path through; on a failure she must go round, and loses five minutes on the clock."
    - text: "Tents sag in the drifts like iced buns. The campfire is stacked head high, and needs only a spark."
      place: the campsite
      Place: The Campsite
      Spot: Campsite
      at: at the campsite
      At: at the Campsite
      stat: heart
      prop: the campfire
      perch: in the tallest pine
      crowd: the scouts
      hazard: "Somebody is calling from the white-out. On a success a knight feels which voice is real and finds a lost scout; on a failure she hugs a snowman, for 1 damage."
    - text: "Icicles as long as lances hang from twenty floors of bare steel. A wrecking ball sways gently in the wind."
      place: the building site
      Place: The Building Site
      Spot: Building Site
      at: at the building site
      At: at the Building Site
      stat: drive
      prop: the wrecking ball
      perch: on the crane’s jib
      crowd: the builders
      hazard: "The icicles let go, floor by floor. On a success a knight sprints through; on a failure she is pinned by the sleeve, for 1 damage."
    - text: "Snow fills the seats like a silent audience. The summer play’s golden sun still hangs over the stage, on a rope and pulley."
      place: the outdoor theatre
      Place: The Outdoor Theatre
      Spot: Outdoor Theatre
      at: at the outdoor theatre
      At: at the Outdoor Theatre
      stat: heart
      prop: the golden sun
      perch: in the lighting rig
      crowd: the amateur players
      hazard: "Whoever steps on stage must speak her heart or lose her voice. On a success a knight brings up the lights; on a failure she can only whisper until the battle ends."
    - text: "The hillside is a staircase of mirrors, with green shoots pricking through. A waterwheel shudders against the ice that holds it."
      place: the rice terraces
      Place: The Rice Terraces
      Spot: Rice Terraces
      at: in the rice terraces
      At: in the Rice Terraces
      stat: drive
      prop: the waterwheel
      perch: on the topmost terrace
      crowd: the farmers
      hazard: "Each terrace is a rink with a drop at the end. On a success a knight skates down in style; on a failure she takes them all sitting, for 1 damage."
    - text: "Pink flowers stand in the ice, each holding a cup of snow. A zigzag bridge leads to a teahouse, where a huge iron kettle still sings."
      place: the lotus pond
      Place: The Lotus Pond
      Spot: Lotus Pond
      at: at the lotus pond
      At: at the Lotus Pond
      stat: heart
      prop: the iron kettle
      perch: on the teahouse roof
      crowd: the painting class
      hazard: "Mist hides the turns of the bridge. On a success a knight follows the kettle’s warmth; on a failure she steps off, for 1 damage."
    - text: "Racks of bottles ring faintly in the cold. The furnace is down to one red eye, beside a bellows as big as a bed."
      place: the glassworks
      Place: The Glassworks
      Spot: Glassworks
      at: at the glassworks
      At: at the Glassworks
      stat: drive
      prop: the great bellows
      perch: on the chimney
      crowd: the glassblowers
      hazard: "The racks are toppling like dominoes. On a success a knight catches the next one and holds it; on a failure she is showered with glass, for 1 damage."
