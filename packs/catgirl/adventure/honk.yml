name: Honk
type: adventure
icon: goose slime
description: "Two schools, one crane and forty geese. It is the last day of term, and possibly of all terms."
system:
  episode: 4
  cast:
    - foes/site-goose
    - foes/red-tape-dispenser
    - foes/hall-monitor-robot
    - foes/wrecking-belle
    - foes/mr-gander
