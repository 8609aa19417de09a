name: Who Held the Bridge
type: adventure
icon: arch-bridge gold
description: The town thanked the wrong person for the night of the flood, and the bill has come in.
system:
  episode: 4
  cast:
    - monsters/sodden-sandbag
    - monsters/wrong-headline
    - monsters/borrowed-medal
    - monsters/rinko-curtainfall
    - monsters/the-toll-keeper
