name: Places
type: plot
icon: treasure-map gold
description: Somewhere in Minato to fight, with a danger or a search.
system:
  rows:
    - text: "Wet tiles, bare bulbs, and tuna laid out in rows. A steel chute hangs overhead, groaning with crushed ice."
      place: the fish market
      Place: The Fish Market
      Spot: Fish Market
      at: at the fish market
      At: at the Fish Market
      stat: agility
      prop: the ice chute
      perch: on top of the auctioneer’s tower
      crowd: the fish porters
      hazard: "The tiles are slick with meltwater. On a success a heroine skates wherever she likes; on a failure she lands in a crate of sea urchins, for 1d6 damage."
    - text: "Two hundred steps wind up inside a white tower. At the top, the great lamp turns on a wheel that one strong girl could swing."
      place: the lighthouse
      Place: The Lighthouse
      Spot: Lighthouse
      at: at the lighthouse
      At: at the Lighthouse
      stat: body
      prop: the great lamp
      perch: on the gallery rail
      crowd: the sightseers
      hazard: "The wind has jammed the gallery door. On a success a heroine shoulders it open and takes the underlings by surprise; on a failure she must climb outside, and takes 1d6 damage."
    - text: "The shelves go back farther than the building does. A ladder on rails runs the length of the room, and has no brakes."
      place: the school library
      Place: The School Library
      Spot: School Library
      at: in the school library
      At: in the School Library
      stat: intelligence
      prop: the rolling ladder
      perch: on the highest bookcase
      crowd: the homework club
      hazard: "The aisles keep reshelving themselves. On a success a heroine follows the numbers to the middle; on a failure she brings down the encyclopaedias, for 1d6 damage."
    - text: "Green trams doze nose to tail under sparking wires. A lever as tall as you works the turntable in the floor."
      place: the tram depot
      Place: The Tram Depot
      Spot: Tram Depot
      at: at the tram depot
      At: at the Tram Depot
      stat: agility
      prop: the turntable
      perch: "on the roof of the number 8 tram"
      crowd: the tram cleaners
      hazard: "An empty tram rolls out of its shed. On a success a heroine swings aboard and pulls the brake; on a failure she tumbles into the inspection pit, for 1d6 damage."
    - text: "Blue light ripples over everything, and a whale shark slides by like a ceiling. The wave machine has a dial that goes up to Typhoon."
      place: the aquarium
      Place: The Aquarium
      Spot: Aquarium
      at: in the aquarium
      At: in the Aquarium
      stat: magic
      prop: the wave machine
      perch: on the feeding gantry
      crowd: the infants on a school trip
      hazard: "A crack is creeping across the big tank. On a success a heroine seals it with light; on a failure the hall floods knee-deep, with rays to rescue afterwards."
    - text: "Half a mile of old glass arches over the shops. An advertising balloon shaped like an octopus strains at a single rope."
      place: the shopping arcade roof
      Place: The Shopping Arcade Roof
      Spot: Shopping Arcade Roof
      at: on the shopping arcade roof
      At: on the Shopping Arcade Roof
      stat: agility
      prop: the octopus balloon
      perch: on the neon sign
      crowd: the window cleaners
      hazard: "Only the iron ribs will bear any weight. On a success a heroine runs along them; on a failure she drops through the greengrocer’s awning, for 1d6 damage."
    - text: "Stone foxes watch from under the cedars. Hundreds of wooden wishes clack on their rack, beside a bronze bell with a log for a clapper."
      place: the hill shrine
      Place: The Hill Shrine
      Spot: Hill Shrine
      at: at the hill shrine
      At: at the Hill Shrine
      stat: magic
      prop: the bronze bell
      perch: on the shrine gate
      crowd: the pilgrims
      hazard: "The stone foxes bar the path. On a success a heroine persuades them to bow and point out the ambush; on a failure she earns a nip, for 1d6 damage."
    - text: "Half the bulbs still work. The big wheel creaks round over the sea, and the dodgems are all facing you."
      place: the old funfair
      Place: The Old Funfair
      Spot: Old Funfair
      at: at the old funfair
      At: at the Old Funfair
      stat: body
      prop: the dodgem ring
      perch: at the top of the big wheel
      crowd: the stallholders
      hazard: "The roundabout is speeding up with a child aboard. On a success a heroine drags it to a halt; on a failure she halts it too, after three laps and 1d6 damage."
    - text: "Steel boxes stand six high, in streets with no names. A yellow crane dangles its magnet over the crossroads."
      place: the container docks
      Place: The Container Docks
      Spot: Container Docks
      at: at the container docks
      At: at the Container Docks
      stat: intelligence
      prop: the crane’s magnet
      perch: on the topmost container
      crowd: the dockers
      hazard: "Something is knocking in one of five hundred containers. On a success a heroine reads the manifest and frees a trapped watchman; on a failure she lets out ten thousand rubber ducks."
    - text: "Every sound comes back twice. The water lies flat as a plate, and the lane ropes are wound on a reel as big as a cart."
      place: the swimming baths
      Place: The Swimming Baths
      Spot: Swimming Baths
      at: at the swimming baths
      At: at the Swimming Baths
      stat: body
      prop: the lane-rope reel
      perch: on the high diving board
      crowd: the beginners’ class
      hazard: "The deep end opens into a whirlpool. On a success a heroine hauls the lifeguard out; on a failure she goes round with him, for 1d6 damage."
    - text: "The seats tip back beneath ten thousand stars. In the middle crouches the projector, which can put the sun anywhere."
      place: the planetarium
      Place: The Planetarium
      Spot: Planetarium
      at: in the planetarium
      At: in the Planetarium
      stat: intelligence
      prop: the star projector
      perch: on the model of Saturn
      crowd: the astronomy club
      hazard: "The constellations are wrong. On a success a heroine sees that the extra stars are eyes; on a failure the underlings drop on her, for 1d6 damage."
    - text: "The river runs fast and brown beneath the girders. One iron crank swings the whole roadway out over the water."
      place: the swing bridge
      Place: The Swing Bridge
      Spot: Swing Bridge
      at: on the swing bridge
      At: on the Swing Bridge
      stat: agility
      prop: the bridge crank
      perch: on the highest girder
      crowd: the stranded commuters
      hazard: "The bridge is opening. On a success a heroine clears the gap with a flourish; on a failure she lands on a passing coal barge, for 1d6 damage."
    - text: "Palms press against the dripping panes. The lily pads are as wide as tables, and a brass tap works every sprinkler at once."
      place: the glasshouse
      Place: The Glasshouse
      Spot: Glasshouse
      at: in the glasshouse
      At: in the Glasshouse
      stat: magic
      prop: the sprinkler tap
      perch: in the crown of the tallest palm
      crowd: the gardeners
      hazard: "The vines have caught the mood, and grab at ankles. On a success a heroine soothes them into a ladder; on a failure she is squeezed, for 1d6 damage."
    - text: "Seven floors of escalators criss-cross under a chandelier. The bed department is directly below it, and very springy."
      place: the department store
      Place: The Department Store
      Spot: Department Store
      at: in the department store
      At: in the Department Store
      stat: intelligence
      prop: the biggest bed in the shop
      perch: in the chandelier
      crowd: the shoppers
      hazard: "The lift announces floors that do not exist. On a success a heroine works out the right button; on a failure she gets out at Kitchenware, in mid-air, for 1d6 damage."
    - text: "A thin road of concrete runs out into the grey sea. Every seventh wave comes right over, where a cargo net hangs drying."
      place: the breakwater
      Place: The Breakwater
      Spot: Breakwater
      at: on the breakwater
      At: on the Breakwater
      stat: body
      prop: the cargo net
      perch: on the harbour beacon
      crowd: the anglers
      hazard: "Here comes the seventh wave. On a success a heroine holds fast, with an angler in each hand; on a failure she is rolled along the wall, for 1d6 damage."
    - text: "Dust turns in the projector’s beam above rows of red plush. The curtain weighs half a ton, and hangs by one gold cord."
      place: the old cinema
      Place: The Old Cinema
      Spot: Old Cinema
      at: in the old cinema
      At: in the Old Cinema
      stat: magic
      prop: the velvet curtain
      perch: on the edge of the balcony
      crowd: the film society
      hazard: "The screen shows each heroine her most embarrassing day. On a success a heroine changes the reel; on a failure it plays with sound, and her player must describe it."
    - text: "Dead cars lean in towers, and a hill of fridges hums to itself. The crusher waits with its mouth open."
      place: the scrapyard
      Place: The Scrapyard
      Spot: Scrapyard
      at: at the scrapyard
      At: at the Scrapyard
      stat: body
      prop: the car crusher
      perch: on a tower of taxis
      crowd: the scrap pickers
      hazard: "A stack of washing machines topples. On a success a heroine holds it up while everyone runs; on a failure she digs herself out, with 1d6 damage."
    - text: "The whole town lies below the wire fence. Sheets from the sickroom crack on the line, beside a water tank on rusty legs."
      place: the school roof
      Place: The School Roof
      Spot: School Roof
      at: on the school roof
      At: on the School Roof
      stat: agility
      prop: the water tank
      perch: on the flagpole
      crowd: the brass band
      hazard: "A gust tears a length of fence loose. On a success a heroine ducks and pins it down; on a failure she is swept across the roof, for 1d6 damage."
    - text: "A whale’s skeleton swims above cases of knots and harpoons. The signal cannon has a card that says Do Not Touch."
      place: the town museum
      Place: The Town Museum
      Spot: Town Museum
      at: in the town museum
      At: in the Town Museum
      stat: intelligence
      prop: the signal cannon
      perch: between the whale’s ribs
      crowd: the tour party
      hazard: "The labels have been swapped, and the exhibits believe them. On a success a heroine puts them right; on a failure she is bitten by a teapot marked Shark, for 1d6 damage."
    - text: "Pillars rise into the dark like a drowned cathedral. A red wheel holds back the sluice, and something has been chalking arrows."
      place: the storm drains
      Place: The Storm Drains
      Spot: Storm Drains
      at: in the storm drains
      At: in the Storm Drains
      stat: magic
      prop: the sluice wheel
      perch: on a ledge above the overflow
      crowd: the drain inspectors
      hazard: "The dark here eats torchlight. On a success a heroine kindles a glow that it cannot swallow; on a failure she finds the steps by falling down them, for 1d6 damage."
    - text: "Red cabins swing in out of the cloud, turn, and swing out again. The great drive wheel snatches up anything that trails."
      place: the cable-car station
      Place: The Cable-Car Station
      Spot: Cable-Car Station
      at: at the cable-car station
      At: at the Cable-Car Station
      stat: agility
      prop: the drive wheel
      perch: on the roof of a stalled cabin
      crowd: the hikers
      hazard: "A cabin is leaving with a pushchair in it. On a success a heroine leaps aboard and back; on a failure she saves the baby but lands in the pines, for 1d6 damage."
    - text: "Bright tins rattle by on belts at every height. The labelling machine slaps SARDINES on whatever comes near."
      place: the cannery
      Place: The Cannery
      Spot: Cannery
      at: in the cannery
      At: in the Cannery
      stat: intelligence
      prop: the labelling machine
      perch: on the top conveyor
      crowd: the packers
      hazard: "The line is running wild, and has forty switches. On a success a heroine finds the one that stops it; on a failure she is briefly tinned, for 1d6 damage."
