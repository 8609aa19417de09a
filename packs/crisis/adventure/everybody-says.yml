name: Everybody Says
type: adventure
icon: conversation violet
description: The whole town has heard who made the nights so long, and the worst of it is that it is partly true.
system:
  episode: 7
  cast:
    - monsters/hearsay
    - monsters/little-bird
    - monsters/pointing-finger
    - monsters/twitching-curtain
    - monsters/wall-with-ears
    - monsters/green-eyed-mirror
    - monsters/the-voice-of-everybody
