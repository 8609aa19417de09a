name: Endings
type: plot
icon: sunset summer
description: How it ends, if they win and if they lose, and what the Doomsday clock does.
system:
  rows:
    - text: "If they win, the cicadas start up again in the middle of a note. Turn the clock back ten minutes. If they lose, it is always winter #at#, and the buses go round. Move the clock on twenty."
    - text: "If they win, the knights stay with #victim#, and #thaw#. It does more than the battle did. If they lose, #victim# thanks them coolly for their concern, and shuts the door. Move the clock on fifteen minutes."
    - text: "If they win, #foe# melts with a bow, leaving the #thing# in a puddle, rinsed clean. If they lose, #foeThey# is promoted, and sends them an invitation to the ceremony. Move the clock on twenty minutes."
    - text: "If they win, there is just enough snow left for one snowball fight with #crowd#. If they lose, there is enough for everyone, for weeks. Move the clock on half an hour."
    - text: "If they win, #ally# gets to say it at last: “#truth#” Turn the clock back ten minutes. If they lose, the words hang frozen in the air #at#, for anyone to read but #victim#."
    - text: "If they win, #victim# cries, and the tears are warm. If they lose, #they# rides north in the sleigh without looking back, and there is a new face at court. Move the clock on twenty minutes."
    - text: "If they win, the meltwater runs down every gutter in Daikoku, and children race sandals on it. If they lose, morning comes, and still #trouble#. Move the clock on ten minutes."
    - text: "If they win, a new flower opens in the Summer Garden, shaped a little like #thing.a#. Turn the clock back fifteen minutes. If they lose, one bed there turns black, and the Garden does not mention it."
    - text: "If they win, everyone catches a cold, and #victim# comes round with soup. If they lose, #hero#’s cold does not get better, and her tea freezes when she holds it. Move the clock on ten minutes."
    - text: "If they win, the sunset lasts a full hour longer than it should, as thanks. If they lose, the sun goes down at three. Move the clock on twenty minutes."
    - text: "If they win, #victim# shares a memory, and finds that it no longer hurts: #memory#. If they lose, that memory hangs in the Queen’s gallery, where it can be stolen back."
    - text: "If they win, one #underling# is found hiding in #hero#’s freezer, and asks to stay. If they lose, it is there all the same, and it is reporting on her. Move the clock on ten minutes."
    - text: "If they win, the Queen’s voice says, out of the last patch of frost, “I can wait.” If they lose, she says, “There. That will keep beautifully.” Move the clock on half an hour."
    - text: "If they win, they light sparklers #at#. Ask whose lasts longest, and what she wishes. If they lose, not a match in the city will strike. Move the clock on fifteen minutes."
    - text: "If they win, #victim# gives the #thing# to #theirAlly#, and walks home with #their# arms swinging. If they lose, it stands #perch# in a pillar of ice, and the snow spreads a street a day."
    - text: "If they win, the evening news blames a faulty fridge. Turn the clock back ten minutes. If they lose, the news is read by #foe#, with a forecast of more of the same."
    - text: "If they win, #victim# takes back the wish, though #they# admits that #they# still feels it. If they lose, it is granted to the letter, and #they# comes to the knights next week, begging for help."
    - text: "If they win, #crowd# find some exhausted girls asleep in the sun, and put up a parasol. If they lose, the same people dig them out, and one of them sees a Seed Jewel. Move the clock on ten minutes."
    - text: "If they win, a single red leaf falls, and for once nobody minds. Turn the clock back five minutes. If they lose, every leaf in Daikoku falls in one night. Move it on twenty."
    - text: "If they win, #foe# leaves behind a key of ice that does not melt, and fits a side door of the palace. If they lose, #foeThey# leaves with the key to #hero#’s house."
    - text: "If they win, a summer greetings card comes from #victim#, addressed to “The Flowers, Daikoku”. If they lose, it is a New Year card, five months early. Move the clock on fifteen minutes."
    - text: "If they win, the heat comes back like a slap, and the whole city happily complains. If they lose, #victim# gives up #their# own warmth to buy their escape. The clock stands still, for as long as #they# lasts."
    - text: "If they win, #victim# and #theirAlly# wade off through the slush, both talking at once. If they lose, each thinks that the other has moved away. Move the clock on fifteen minutes."
