name: Five Past Three
type: adventure
icon: clock-tower gold
description: The sun has not risen, the clock lacks one hand, and a message is fifty years late.
system:
  episode: 10
  cast:
    - monsters/the-last-train-home
    - monsters/many-headed-rumour
    - monsters/hired-applause
    - monsters/that-thing-you-said
    - monsters/the-ten-thousandth-sheep
    - monsters/first-night-butterflies
    - monsters/waiting-room-chair
    - monsters/dripping-tap
    - monsters/telephone-in-the-hall
    - monsters/the-queen-of-the-small-hours
    - monsters/clockwork-crow
    - monsters/rinko-curtainfall
    - traps/hourglass-sky
