name: Ninety Minutes
type: adventure
icon: stopwatch azure
description: The exam hall is locked, the rules have teeth, and everybody has got Question Four wrong.
system:
  episode: 5
  cast:
    - monsters/red-ink-wasp
    - monsters/cramming-candle
    - monsters/blank-page
    - monsters/bottled-temper
    - monsters/pair-of-compasses
    - monsters/grubby-rubber
    - monsters/the-grand-invigilator
    - traps/trapdoor-shadow
    - traps/name-on-the-blackboard
    - traps/bell-of-second-guesses
