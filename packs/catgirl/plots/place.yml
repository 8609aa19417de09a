name: Places
type: plot
icon: treasure-map pop
description: Somewhere to wreck, with a danger or a search.
system:
  rows:
    - text: "Ropes dangle, wall bars loom, and it smells of a hundred years of socks. The trampoline has been tightened by somebody with a grudge."
      place: the gymnasium
      Place: The Gymnasium
      Spot: Gymnasium
      at: in the gymnasium
      At: in the Gymnasium
      stat: bod
      prop: the trampoline
      perch: in the basketball hoop
      crowd: the gymnastics team
      hazard: "The vaulting horse has bolted. On a success a catgirl rides it into the fray; on a failure she is dragged round by one foot, for 1d6 damage."
    - text: "Everything is bubbling, including the stool. A vat by the window is labelled DO NOT ADD WATER, just under the sprinkler."
      place: the chemistry lab
      Place: The Chemistry Lab
      Spot: Chemistry Lab
      at: in the chemistry lab
      At: in the Chemistry Lab
      stat: wits
      prop: the bubbling vat
      perch: on top of the fume cupboard
      crowd: the science club
      hazard: "One of six beakers stops the purple fog. On a success a catgirl picks it; on a failure she turns tartan until teatime."
    - text: "It is full of water. Nobody knows why the school has one. An inflatable crocodile the size of a bus is tethered at the deep end."
      place: the swimming pool
      Place: The Swimming Pool
      Spot: Swimming Pool
      at: at the swimming pool
      At: at the Swimming Pool
      stat: nerve
      prop: the inflatable crocodile
      perch: on the high board
      crowd: the lifesaving class
      hazard: "The only way across is over the floats. On a success a catgirl strolls it; on a failure she gets one toe wet and hits the ceiling, for 1d6 damage."
    - text: "No pupil has seen it and returned. There are armchairs, a dartboard with your photographs on it, and a tea urn under terrible pressure."
      place: the staff room
      Place: The Staff Room
      Spot: Staff Room
      at: in the staff room
      At: in the Staff Room
      stat: nerve
      prop: the tea urn
      perch: on the pigeonholes
      crowd: the supply teachers
      hazard: "The deputy head is asleep across the doorway. On a success a catgirl steps over her; on a failure she treads on the tail, and has lines to write during the brawl."
    - text: "Cogs as big as roundabouts grind overhead. Every few minutes, a wooden cuckoo comes through at head height like a train."
      place: the clock tower
      Place: The Clock Tower
      Spot: Clock Tower
      at: in the clock tower
      At: in the Clock Tower
      stat: bod
      prop: the giant cuckoo
      perch: on the minute hand
      crowd: the pigeons
      hazard: "The pendulum sweeps the only landing. On a success a catgirl swings across on it; on a failure she is struck twelve times, for 1d6 damage."
    - text: "Steam rolls between mountains of gym kit. The great mangle turns day and night, and a flat prefect is drying on the line."
      place: the school laundry
      Place: The School Laundry
      Spot: School Laundry
      at: in the school laundry
      At: in the School Laundry
      stat: wits
      prop: the great mangle
      perch: on the drying rack
      crowd: the laundry maids
      hazard: "The foam is rising, and the dial is in Swedish. On a success a catgirl turns it off; on a failure she selects Fast Spin, for 1d6 damage."
    - text: "This is the border between the two academies, with sandbags on both pavements. A steamroller has been left ticking over."
      place: the zebra crossing
      Place: The Zebra Crossing
      Spot: Zebra Crossing
      at: on the zebra crossing
      At: on the Zebra Crossing
      stat: nerve
      prop: the steamroller
      perch: on top of the traffic light
      crowd: the waiting motorists
      hazard: "The lollipop lady answers to neither side. On a success a catgirl meets her eye and is waved over; on a failure she gets the lollipop, for 1d6 damage."
    - text: "Vintage carrots lie in racks, by year. A barrel of juice as tall as a house is plugged with one small cork."
      place: the bunnygirls’ carrot cellar
      Place: The Bunnygirls’ Carrot Cellar
      Spot: Bunnygirls’ Carrot Cellar
      at: in the bunnygirls’ carrot cellar
      At: in the Bunnygirls’ Carrot Cellar
      stat: wits
      prop: the juice barrel
      perch: on the topmost rack
      crowd: the bunnygirl first-years
      hazard: "The burrow forks nine ways. On a success a catgirl comes out behind the guards; on a failure she comes out in their headmistress’s wastepaper basket."
    - text: "Shelf upon shelf of delicate cups stand very near the edge. The biggest, for Good Conduct, would hold three people."
      place: the trophy room
      Place: The Trophy Room
      Spot: Trophy Room
      at: in the trophy room
      At: in the Trophy Room
      stat: nerve
      prop: the Good Conduct Cup
      perch: in the chandelier
      crowd: the visiting parents
      hazard: "A priceless vase is right on the edge of a shelf. On a success a catgirl walks past it; on a failure she pushes it slowly off, and sets off the alarm."
    - text: "Pans hang in rows like a percussion section. A week’s custard heaves in its tank, with a skin that you could walk on."
      place: the school kitchens
      Place: The School Kitchens
      Spot: School Kitchens
      at: in the school kitchens
      At: in the School Kitchens
      stat: bod
      prop: the custard tank
      perch: on the extractor hood
      crowd: the dinner ladies
      hazard: "The floor has been buttered. On a success a catgirl glides across with her hands behind her back; on a failure she leaves by the serving hatch, for 1d6 damage."
    - text: "Five hundred folding chairs wait to bite. On the stage is a trapdoor, worked by a lever marked NOT THE TRAPDOOR."
      place: the assembly hall
      Place: The Assembly Hall
      Spot: Assembly Hall
      at: in the assembly hall
      At: in the Assembly Hall
      stat: wits
      prop: the trapdoor
      perch: on the organ pipes
      crowd: the recorder group
      hazard: "Twelve ropes hang in the wings, and one drops the curtain on the foe. On a success a catgirl pulls it; on a failure she finds the sandbag, for 1d6 damage."
    - text: "Willows trail in the green water, and the rowing boat has a rocket tied to it. On the island, something white is watching you."
      place: the duck pond
      Place: The Duck Pond
      Spot: Duck Pond
      at: at the duck pond
      At: at the Duck Pond
      stat: nerve
      prop: the rocket boat
      perch: on the ornamental fountain
      crowd: the ducks
      hazard: "The swan would like a word. On a success a catgirl stares it down, and it goes for the other side; on a failure she takes 1d6 damage, mostly to the pride."
    - text: "Every cardboard box that the school has ever had is here, and each is exactly your size. A parcel chute yawns in the wall."
      place: the box room
      Place: The Box Room
      Spot: Box Room
      at: in the box room
      At: in the Box Room
      stat: nerve
      prop: the parcel chute
      perch: on the tallest stack of boxes
      crowd: the truants
      hazard: "One box is perfect. On a success a catgirl walks on by; on a failure she starts the brawl sitting in it, and sees nothing wrong with that."
    - text: "The mud is knee-deep, and still has last year’s goalkeeper in it. The heavy roller stands at the top of the slope, behind one small brick."
      place: the hockey pitch
      Place: The Hockey Pitch
      Spot: Hockey Pitch
      at: on the hockey pitch
      At: on the Hockey Pitch
      stat: bod
      prop: the heavy roller
      perch: on the crossbar
      crowd: the second eleven
      hazard: "The bunnygirls have dug it full of holes. On a success a catgirl springs from rim to rim; on a failure she goes down one and up another, for 1d6 damage."
    - text: "The bunks go up eleven storeys, and everybody wants the top. The emergency pillow cannon is behind glass."
      place: the dormitory
      Place: The Dormitory
      Spot: Dormitory
      at: in the dormitory
      At: in the Dormitory
      stat: bod
      prop: the pillow cannon
      perch: on the eleventh bunk
      crowd: the sleeping sixth-formers
      hazard: "The bunks begin to topple. On a success a catgirl runs up them as they fall; on a failure she is folded into a camp bed, for 1d6 damage."
    - text: "It is going downhill rather fast, and the driver has a crossword. A red button by the stairs ejects the back seat."
      place: the school bus
      Place: The School Bus
      Spot: School Bus
      at: on the school bus
      At: on the School Bus
      stat: bod
      prop: the ejector seat
      perch: on the luggage rack
      crowd: the other passengers
      hazard: "Low bridge! On a success a catgirl ducks; on a failure she wears the sign that says so, for 1d6 damage."
    - text: "It is hot, green and chewing. The biology project has reached the roof, and has a napkin tied round its stem."
      place: the greenhouse
      Place: The Greenhouse
      Spot: Greenhouse
      at: in the greenhouse
      At: in the Greenhouse
      stat: wits
      prop: the hungry plant
      perch: in a hanging basket
      crowd: the gardening club
      hazard: "One path avoids the catnip. On a success a catgirl spots it; on a failure she arrives late, upside down and thinking about her paws."
    - text: "Two hundred desks stand in dreadful silence. A ceiling fan from an aeroplane turns above the loose papers."
      place: the exam hall
      Place: The Exam Hall
      Spot: Exam Hall
      at: in the exam hall
      At: in the Exam Hall
      stat: wits
      prop: the ceiling fan
      perch: on the invigilator’s high chair
      crowd: the exam candidates
      hazard: "Nobody crosses the hall without answering question four. On a success a catgirl gets it right; on a failure she is hit by a board rubber, for 1d6 damage."
    - text: "It has two long ears and a thick carpet, and the school looks very small from here. The ballast is released by a chain marked PULL FOR TEA."
      place: the bunnygirls’ airship
      Place: The Bunnygirls’ Airship
      Spot: Bunnygirls’ Airship
      at: on the bunnygirls’ airship
      At: on the Bunnygirls’ Airship
      stat: nerve
      prop: the ballast chain
      perch: on the tip of the left ear
      crowd: the cabin crew
      hazard: "The way aboard is a rope ladder. On a success a catgirl climbs it; on a failure she looks down, and must be coaxed the rest of the way with a sardine."
    - text: "There is bunting, a brass band, and a table of cream cakes at just the wrong height. The test-your-strength machine points straight at it."
      place: "the village fête"
      Place: "The Village Fête"
      Spot: "Village Fête"
      at: "at the village fête"
      At: "at the Village Fête"
      stat: wits
      prop: the test-your-strength machine
      perch: on top of the marquee
      crowd: the cake judges
      hazard: "Something ticking has been hidden in the lucky dip. On a success a catgirl pulls out the fuse; on a failure she wins it, for 1d6 damage."
    - text: "The aisles are one tail wide, and stacked to the ceiling with teapots. A bull is browsing quietly at the back."
      place: the china shop
      Place: The China Shop
      Spot: China Shop
      at: in the china shop
      At: in the China Shop
      stat: bod
      prop: the bull
      perch: on the top shelf
      crowd: the antique dealers
      hazard: "A tower of saucers sways. On a success a catgirl catches all forty; on a failure she catches thirty-nine, and then the dresser, for 1d6 damage."
    - text: "Pipes knock, and every needle is in the red. The boiler is called Vesuvius, and has a bootlace holding down its safety valve."
      place: the boiler room
      Place: The Boiler Room
      Spot: Boiler Room
      at: in the boiler room
      At: in the Boiler Room
      stat: nerve
      prop: the safety valve
      perch: on the hot pipes
      crowd: the plumbers
      hazard: "The vacuum cleaner lives down here, and has woken. On a success a catgirl stands her ground; on a failure she goes straight up the wall, for 1d6 damage."
