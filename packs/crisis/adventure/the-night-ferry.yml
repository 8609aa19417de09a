name: The Night Ferry
type: adventure
icon: ship-bow gold
description: There is a boat for people who would rather leave than be left, and it takes its fare at every stop.
system:
  episode: 9
  cast:
    - monsters/left-luggage
    - monsters/goodbye-gull
    - monsters/ticket-stub
    - monsters/mourning-buoy
    - monsters/the-last-train-home
    - monsters/the-night-conductor
    - traps/fog-of-why-bother
